#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

int K, W, H;
int board[201][201];
bool vis[201][201][32];
const int dx[12] = {1, -1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
const int dy[12] = {0, 0, 1, -1, -1, 1, -2, 2, -2, 2, -1, 1};

int bfs() {
    queue<tuple<int, int, int>> q;
    q.emplace(0, 0, K);
    vis[0][0][K] = true;
    int level = 0;
    while (!q.empty()) {
        int sz = q.size();
        while (sz--) {
            auto [x, y, k] = q.front();
            q.pop();
            if (x == H - 1 && y == W - 1) return level;
            int ways = k > 0 ? 12 : 4;
            for (int i = 0; i < ways; i++) {
                int nx = x + dx[i], ny = y + dy[i];
                int nk = i < 4 ? k : k - 1;
                if (nx < 0 || ny < 0 || nx >= H || ny >= W) continue;
                if (board[nx][ny] == 1) continue;
                if (vis[nx][ny][nk]) continue;
                vis[nx][ny][nk] = true;
                q.emplace(nx, ny, nk);
            }
        }
        level++;
    }
    return -1;
}

int main() {
    cin >> K >> W >> H;
    for (int i = 0; i < H; i++)
        for (int j = 0; j < W; j++) cin >> board[i][j];
    cout << bfs() << '\n';
}
