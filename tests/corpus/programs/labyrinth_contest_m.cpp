#include <bits/stdc++.h>
using namespace std;
#define F first
#define S second
#define rep(i, n) for (int i = 0; i < (n); i++)
using pii = pair<int, int>;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    pii a, b;
    rep(i, n) {
        cin >> g[i];
        rep(j, m) {
            if (g[i][j] == 'A') a = {i, j};
            if (g[i][j] == 'B') b = {i, j};
        }
    }
    const string name = "DRUL";
    const pii d[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    vector<vector<int>> from(n, vector<int>(m, -1));
    auto ok = [&](pii p) {
        if (p.F < 0 || p.F >= n || p.S < 0 || p.S >= m) return false;
        return g[p.F][p.S] != '#';
    };
    deque<pii> q;
    q.push_back(a);
    from[a.F][a.S] = 4;
    while (!q.empty()) {
        pii u = q.front();
        q.pop_front();
        rep(k, 4) {
            pii v = {u.F + d[k].F, u.S + d[k].S};
            if (ok(v) && from[v.F][v.S] == -1) {
                from[v.F][v.S] = k;
                q.push_back(v);
            }
        }
    }
    if (from[b.F][b.S] == -1) {
        cout << "NO\n";
        return 0;
    }
    string path;
    while (b != a) {
        int k = from[b.F][b.S];
        path += name[k];
        b = {b.F - d[k].F, b.S - d[k].S};
    }
    reverse(path.begin(), path.end());
    cout << "YES\n" << path.size() << "\n" << path << "\n";
}
