#include <cstdio>

struct Ball {
    int y, x;
};
struct Info {
    Ball r, b;
    int cnt;
};
char map[11][12];
bool chk[11][11][11][11];
Info que[20000];
int front, rear;
const int dy[] = {-1, 1, 0, 0};
const int dx[] = {0, 0, -1, 1};

int slide(Ball& p, int d) {
    int len = 0;
    while (map[p.y + dy[d]][p.x + dx[d]] != '#' && map[p.y][p.x] != 'O') {
        p.y += dy[d];
        p.x += dx[d];
        len++;
    }
    return len;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    Info s = {};
    for (int i = 0; i < n; i++) {
        scanf("%s", map[i]);
        for (int j = 0; j < m; j++) {
            if (map[i][j] == 'R') {
                s.r = {i, j};
            }
            if (map[i][j] == 'B') {
                s.b = {i, j};
            }
        }
    }
    que[rear++] = s;
    int ret = -1;
    while (front < rear) {
        Info cur = que[front++];
        if (cur.cnt > 10) {
            break;
        }
        if (map[cur.r.y][cur.r.x] == 'O') {
            ret = cur.cnt;
            break;
        }
        for (int d = 0; d < 4; d++) {
            Ball r = cur.r, b = cur.b;
            int rl = slide(r, d);
            int bl = slide(b, d);
            if (map[b.y][b.x] == 'O') {
                continue;
            }
            if (r.y == b.y && r.x == b.x) {
                Ball& late = rl > bl ? r : b;
                late.y -= dy[d];
                late.x -= dx[d];
            }
            if (chk[r.y][r.x][b.y][b.x]) {
                continue;
            }
            chk[r.y][r.x][b.y][b.x] = true;
            que[rear++] = {r, b, cur.cnt + 1};
        }
    }
    printf("%d\n", ret);
}
