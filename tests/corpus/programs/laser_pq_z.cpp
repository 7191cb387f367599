#include <algorithm>
#include <cstdio>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

using T = tuple<int, int, int, int>;  // mirrors, row, column, direction
int w, h;
char s[101][102];
int best[101][101][4];
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

int main() {
    scanf("%d %d", &w, &h);
    vector<pair<int, int>> ends;
    for (int i = 0; i < h; i++) {
        scanf("%s", s[i]);
        for (int j = 0; j < w; j++) {
            if (s[i][j] == 'C') ends.push_back({i, j});
            fill(best[i][j], best[i][j] + 4, 1000000);
        }
    }
    priority_queue<T, vector<T>, greater<T>> pq;
    for (int d = 0; d < 4; d++) {
        best[ends[0].first][ends[0].second][d] = 0;
        pq.emplace(0, ends[0].first, ends[0].second, d);
    }
    int ans = 0;
    while (!pq.empty()) {
        auto [cost, r, c, dir] = pq.top();
        pq.pop();
        if (cost > best[r][c][dir]) continue;
        if (r == ends[1].first && c == ends[1].second) {
            ans = cost;
            break;
        }
        for (int nd = 0; nd < 4; nd++) {
            int nr = r + dr[nd], nc = c + dc[nd];
            if (nr < 0 || nr >= h || nc < 0 || nc >= w) continue;
            if (s[nr][nc] == '*') continue;
            int ncost = cost + (nd != dir);
            if (ncost >= best[nr][nc][nd]) continue;
            best[nr][nc][nd] = ncost;
            pq.emplace(ncost, nr, nc, nd);
        }
    }
    printf("%d\n", ans);
}
