#include <deque>
#include <iostream>
#include <string>
using namespace std;
#define X first
#define Y second

string board[102];
int dist[102][102];  // 부순 벽의 최소 개수
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int n, m;

int main(void) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> m >> n;  // 가로가 먼저 주어짐에 주의
    for (int i = 0; i < n; i++) {
        cin >> board[i];
        for (int j = 0; j < m; j++) dist[i][j] = 987654321;
    }
    deque<pair<int, int>> DQ;
    DQ.push_back({0, 0});
    dist[0][0] = 0;
    while (!DQ.empty()) {
        auto cur = DQ.front();
        DQ.pop_front();
        if (cur.X == n - 1 && cur.Y == m - 1) break;
        for (int dir = 0; dir < 4; dir++) {
            int nx = cur.X + dx[dir];
            int ny = cur.Y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            int w = board[nx][ny] - '0';
            if (dist[nx][ny] <= dist[cur.X][cur.Y] + w) continue;
            dist[nx][ny] = dist[cur.X][cur.Y] + w;
            if (w == 0)
                DQ.push_front({nx, ny});  // 빈 방은 앞에
            else
                DQ.push_back({nx, ny});  // 벽은 뒤에
        }
    }
    cout << dist[n - 1][m - 1];
}
