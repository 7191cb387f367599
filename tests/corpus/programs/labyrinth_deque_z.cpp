#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (auto& row : g) cin >> row;
    array<int, 2> A{}, B{};
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'A') A = {i, j};
            if (g[i][j] == 'B') B = {i, j};
        }

    const string letter = "DURL";
    const int di[] = {1, -1, 0, 0}, dj[] = {0, 0, 1, -1};
    vector<vector<bool>> vis(n, vector<bool>(m));
    vector<vector<int>> came(n, vector<int>(m));
    deque<array<int, 2>> dq;
    dq.push_back(A);
    vis[A[0]][A[1]] = true;
    while (!dq.empty()) {
        auto u = dq.front();
        dq.pop_front();
        for (int k = 0; k < 4; k++) {
            int i = u[0] + di[k], j = u[1] + dj[k];
            bool inside = i >= 0 && i < n && j >= 0 && j < m;
            if (inside && g[i][j] != '#' && !vis[i][j]) {
                vis[i][j] = true;
                came[i][j] = k;
                dq.push_back({i, j});
            }
        }
    }

    if (!vis[B[0]][B[1]]) {
        cout << "NO\n";
        return 0;
    }
    string path;
    for (auto p = B; p != A;) {
        int k = came[p[0]][p[1]];
        path += letter[k];
        p = {p[0] - di[k], p[1] - dj[k]};
    }
    reverse(path.begin(), path.end());
    cout << "YES\n" << path.size() << "\n" << path << "\n";
}
