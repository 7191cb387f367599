#include <stdio.h>

int n, m;
int map[102][102];
int visit[102][102];
int dx[4] = {0, 0, -1, 1};
int dy[4] = {-1, 1, 0, 0};

struct Point {
    int x;
    int y;
};

Point que[1000000];
int front = 0, rear = 0;

void bfs(int x, int y) {
    que[rear].x = x;
    que[rear].y = y;
    rear++;
    visit[y][x] = 1;
    while (front < rear) {
        Point p = que[front++];
        for (int i = 0; i < 4; i++) {
            int nx = p.x + dx[i];
            int ny = p.y + dy[i];
            if (nx >= 1 && nx <= m && ny >= 1 && ny <= n) {
                if (map[ny][nx] == 1 && visit[ny][nx] == 0) {
                    visit[ny][nx] = visit[p.y][p.x] + 1;
                    que[rear++] = {nx, ny};
                }
            }
        }
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            scanf("%1d", &map[i][j]);
        }
    }
    bfs(1, 1);
    printf("%d\n", visit[n][m]);
    return 0;
}
