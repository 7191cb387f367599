#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;
#define X first
#define Y second
int dist[305][305];
int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int main(void) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int l, sx, sy, ex, ey;
        cin >> l >> sx >> sy >> ex >> ey;
        for (int i = 0; i < l; i++) fill(dist[i], dist[i] + l, -1);
        queue<pair<int, int>> Q;
        dist[sx][sy] = 0;  // 시작점
        Q.push({sx, sy});
        while (!Q.empty()) {
            auto cur = Q.front();
            Q.pop();
            if (cur.X == ex && cur.Y == ey) break;
            for (int dir = 0; dir < 8; dir++) {
                int nx = cur.X + dx[dir];
                int ny = cur.Y + dy[dir];
                if (nx < 0 || nx >= l || ny < 0 || ny >= l) continue;
                if (dist[nx][ny] >= 0) continue;
                dist[nx][ny] = dist[cur.X][cur.Y] + 1;
                Q.push({nx, ny});
            }
        }
        cout << dist[ex][ey] << '\n';
    }
}
