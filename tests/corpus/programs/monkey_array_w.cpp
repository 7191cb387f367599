#include <cstdio>

struct Node {
    int x, y, k, t;
};

int K, W, H;
int field[200][200];
bool visit[200][200][32];
Node Q[200 * 200 * 32];
int front, rear;
int mx[12] = {1, -1, 0, 0, 1, 2, 2, 1, -1, -2, -2, -1};
int my[12] = {0, 0, 1, -1, -2, -1, 1, 2, 2, 1, -1, -2};

int BFS() {
    Q[rear++] = {0, 0, K, 0};
    visit[0][0][K] = true;
    while (front < rear) {
        Node now = Q[front++];
        if (now.x == W - 1 && now.y == H - 1) return now.t;
        int ways = now.k > 0 ? 12 : 4;
        for (int i = 0; i < ways; i++) {
            int nx = now.x + mx[i];
            int ny = now.y + my[i];
            int nk = i < 4 ? now.k : now.k - 1;
            if (nx < 0 || nx >= W || ny < 0 || ny >= H) continue;
            if (field[ny][nx] == 1) continue;
            if (visit[ny][nx][nk]) continue;
            visit[ny][nx][nk] = true;
            Q[rear++] = {nx, ny, nk, now.t + 1};
        }
    }
    return -1;
}

int main() {
    scanf("%d", &K);
    scanf("%d %d", &W, &H);
    for (int i = 0; i < H; i++)
        for (int j = 0; j < W; j++) scanf("%d", &field[i][j]);
    printf("%d\n", BFS());
    return 0;
}
