#include <iostream>
#include <queue>
#include <string>
using namespace std;
#define X first
#define Y second
string board[1002];
int dist1[1002][1002];  // 불의 전파 시간
int dist2[1002][1002];  // 지훈이의 이동 시간
int n, m;
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> m;
    queue<pair<int, int>> F, J;
    for (int i = 0; i < n; i++) {
        cin >> board[i];
        for (int j = 0; j < m; j++) {
            dist1[i][j] = dist2[i][j] = -1;
            if (board[i][j] == 'F') {
                F.push({i, j});
                dist1[i][j] = 0;
            }
            if (board[i][j] == 'J') {
                J.push({i, j});
                dist2[i][j] = 0;
            }
        }
    }
    // 불에 대한 BFS
    while (!F.empty()) {
        auto f = F.front();
        F.pop();
        for (int k = 0; k < 4; k++) {
            int fx = f.X + dx[k], fy = f.Y + dy[k];
            if (fx < 0 || fx >= n || fy < 0 || fy >= m) continue;
            if (dist1[fx][fy] >= 0 || board[fx][fy] == '#') continue;
            dist1[fx][fy] = dist1[f.X][f.Y] + 1;
            F.push({fx, fy});
        }
    }
    // 지훈이에 대한 BFS
    while (!J.empty()) {
        auto cur = J.front();
        J.pop();
        int t = dist2[cur.X][cur.Y] + 1;
        for (int dir = 0; dir < 4; dir++) {
            int nx = cur.X + dx[dir], ny = cur.Y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) {  // 범위를 벗어나면 탈출
                cout << t;
                return 0;
            }
            if (dist2[nx][ny] >= 0 || board[nx][ny] == '#') continue;
            if (dist1[nx][ny] != -1 && dist1[nx][ny] <= t) continue;
            dist2[nx][ny] = t;
            J.push({nx, ny});
        }
    }
    cout << "IMPOSSIBLE";
}
