// 13459 구슬 탈출
#include <cstdio>

struct INFO {
    int ry, rx, by, bx, cnt;
};
INFO que[20000];
int head, tail;
char MAP[11][12];
bool visit[11][11][11][11];
int dy[4] = {0, 0, 1, -1};
int dx[4] = {1, -1, 0, 0};

// 벽이나 구멍을 만날 때까지 굴린다
int Move(int& y, int& x, int dir) {
    int len = 0;
    while (MAP[y + dy[dir]][x + dx[dir]] != '#' && MAP[y][x] != 'O') {
        y += dy[dir];
        x += dx[dir];
        len++;
    }
    return len;
}

int BFS(INFO start) {
    que[tail++] = start;
    visit[start.ry][start.rx][start.by][start.bx] = true;
    while (head < tail) {
        INFO cur = que[head++];
        if (cur.cnt >= 10) break;
        for (int dir = 0; dir < 4; dir++) {
            INFO nxt = cur;
            int rlen = Move(nxt.ry, nxt.rx, dir);
            int blen = Move(nxt.by, nxt.bx, dir);
            if (MAP[nxt.by][nxt.bx] == 'O') continue;
            if (MAP[nxt.ry][nxt.rx] == 'O') return 1;
            if (nxt.ry == nxt.by && nxt.rx == nxt.bx) {
                if (rlen > blen) {
                    nxt.ry -= dy[dir];
                    nxt.rx -= dx[dir];
                } else {
                    nxt.by -= dy[dir];
                    nxt.bx -= dx[dir];
                }
            }
            if (visit[nxt.ry][nxt.rx][nxt.by][nxt.bx]) continue;
            visit[nxt.ry][nxt.rx][nxt.by][nxt.bx] = true;
            nxt.cnt = cur.cnt + 1;
            que[tail++] = nxt;
        }
    }
    return 0;
}

int main() {
    int N, M;
    INFO s = {0, 0, 0, 0, 0};
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++) {
        scanf("%s", MAP[i]);
        for (int j = 0; j < M; j++) {
            if (MAP[i][j] == 'R') s.ry = i, s.rx = j;
            if (MAP[i][j] == 'B') s.by = i, s.bx = j;
        }
    }
    printf("%d\n", BFS(s));
    return 0;
}
