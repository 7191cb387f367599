#include <bits/stdc++.h>
using namespace std;
using pii = pair<int, int>;

int di[] = {-1, 1, 0, 0};
int dj[] = {0, 0, -1, 1};
string names = "UDLR";

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    pii a, b;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'A') a = {i, j};
            if (g[i][j] == 'B') b = {i, j};
        }
    }
    vector<vector<bool>> vis(n, vector<bool>(m, false));
    vector<vector<int>> came(n, vector<int>(m, 0));
    deque<pii> q;
    q.push_back(a);
    vis[a.first][a.second] = true;
    while (!q.empty()) {
        pii u = q.front();
        q.pop_front();
        if (u == b) break;
        for (int d = 0; d < 4; d++) {
            int i = u.first + di[d];
            int j = u.second + dj[d];
            if (i < 0 || j < 0 || i >= n || j >= m) continue;
            if (g[i][j] == '#' || vis[i][j]) continue;
            vis[i][j] = true;
            came[i][j] = d;
            q.push_back({i, j});
        }
    }
    if (!vis[b.first][b.second]) {
        cout << "NO\n";
        return 0;
    }
    string path;
    while (b != a) {
        int back = came[b.first][b.second];
        path += names[back];
        b.first -= di[back];
        b.second -= dj[back];
    }
    reverse(path.begin(), path.end());
    cout << "YES\n";
    cout << path.size() << "\n";
    cout << path << "\n";
}
