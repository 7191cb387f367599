#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
using P = pair<int, int>;

int n;
vector<string> s;
short dist[61][61][61][61];
const int di[] = {0, 1, 0, -1};
const int dj[] = {1, 0, -1, 0};

P step(P p, int d) {
    int i = p.first + di[d], j = p.second + dj[d];
    if (i < 0 || i >= n || j < 0 || j >= n) return p;
    if (s[i][j] == '#') return p;
    return {i, j};
}

short& at(P a, P b) {
    return dist[a.first][a.second][b.first][b.second];
}

int main() {
    cin >> n;
    s.resize(n);
    vector<P> players;
    for (int i = 0; i < n; i++) {
        cin >> s[i];
        for (int j = 0; j < n; j++)
            if (s[i][j] == 'P') players.push_back({i, j});
    }
    queue<pair<P, P>> que;
    que.emplace(players[0], players[1]);
    at(players[0], players[1]) = 1;
    int ans = -1;
    while (!que.empty()) {
        auto [a, b] = que.front();
        que.pop();
        if (a == b) {
            ans = at(a, b) - 1;
            break;
        }
        for (int d = 0; d < 4; d++) {
            P na = step(a, d);
            P nb = step(b, d);
            if (at(na, nb) != 0) continue;
            at(na, nb) = at(a, b) + 1;
            que.emplace(na, nb);
        }
    }
    cout << ans << endl;
}
