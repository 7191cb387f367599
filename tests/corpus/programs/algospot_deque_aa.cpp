#include <deque>
#include <iostream>
#include <string>
#include <utility>
using namespace std;
#define X first
#define Y second

string board[102];
int dist[102][102];
int n, m;
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main(void) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> m >> n;
    for (int i = 0; i < n; i++) cin >> board[i];
    for (int i = 0; i < n; i++) fill(dist[i], dist[i] + m, -1);
    deque<pair<int, int>> dq;
    dist[0][0] = 0;
    dq.push_back({0, 0});
    while (!dq.empty()) {
        auto cur = dq.front();
        dq.pop_front();
        for (int dir = 0; dir < 4; dir++) {
            int nx = cur.X + dx[dir];
            int ny = cur.Y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (dist[nx][ny] != -1) continue;
            if (board[nx][ny] == '1') {
                dist[nx][ny] = dist[cur.X][cur.Y] + 1;
                dq.push_back({nx, ny});
            } else {
                dist[nx][ny] = dist[cur.X][cur.Y];
                dq.push_front({nx, ny});
            }
        }
    }
    cout << dist[n - 1][m - 1];
}
