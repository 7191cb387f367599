#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); ++i)
using P = pair<int, int>;
const int di[] = {-1, 0, 1, 0};
const int dj[] = {0, -1, 0, 1};

int main() {
    int n;
    cin >> n;
    vector<string> s(n);
    rep(i, n) cin >> s[i];
    vector<int> ps;
    rep(i, n) rep(j, n) if (s[i][j] == 'P') ps.push_back(i * n + j);
    vector dist(n * n, vector<int>(n * n, -1));
    queue<P> q;
    auto push = [&](int a, int b, int d) {
        if (dist[a][b] != -1) return;
        dist[a][b] = d;
        q.emplace(a, b);
    };
    auto step = [&](int p, int v) {
        int i = p / n + di[v], j = p % n + dj[v];
        if (i < 0 || j < 0 || i >= n || j >= n) return p;
        if (s[i][j] == '#') return p;
        return i * n + j;
    };
    push(ps[0], ps[1], 0);
    while (!q.empty()) {
        auto [a, b] = q.front();
        q.pop();
        if (a == b) {
            cout << dist[a][b] << endl;
            return 0;
        }
        rep(v, 4) {
            int na = step(a, v), nb = step(b, v);
            push(na, nb, dist[a][b] + 1);
        }
    }
    cout << -1 << endl;
}
