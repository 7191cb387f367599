#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
using P = pair<int, int>;
int n;
string s[60];
int dist[60][60][60][60];
const int di[] = {1, 0, -1, 0};
const int dj[] = {0, 1, 0, -1};

P step(P p, int v) {
    int i = p.first + di[v], j = p.second + dj[v];
    if (i < 0 || j < 0 || i >= n || j >= n) return p;
    if (s[i][j] == '#') return p;
    return {i, j};
}

int& at(P a, P b) {
    return dist[a.first][a.second][b.first][b.second];
}

int main() {
    cin >> n;
    vector<P> ps;
    for (int i = 0; i < n; i++) {
        cin >> s[i];
        for (int j = 0; j < n; j++)
            if (s[i][j] == 'P') ps.emplace_back(i, j);
    }
    queue<pair<P, P>> q;
    q.emplace(ps[0], ps[1]);
    at(ps[0], ps[1]) = 1;
    while (!q.empty()) {
        auto [a, b] = q.front();
        q.pop();
        if (a == b) {
            cout << at(a, b) - 1 << endl;
            return 0;
        }
        for (int v = 0; v < 4; v++) {
            P na = step(a, v);
            P nb = step(b, v);
            if (at(na, nb) != 0) continue;
            at(na, nb) = at(a, b) + 1;
            q.emplace(na, nb);
        }
    }
    cout << -1 << endl;
}
