#include <cstdio>

struct Ball {
    int ry, rx, by, bx, cnt;
};
Ball que[20000];
int head, tail, n, m;
char a[12][12];
bool chk[12][12][12][12];
int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};

int go(int& y, int& x, int d) {
    int len = 0;
    while (a[y + dy[d]][x + dx[d]] != '#' && a[y][x] != 'O') {
        y += dy[d];
        x += dx[d];
        len++;
    }
    return len;
}

int main() {
    scanf("%d %d", &n, &m);
    Ball s = {};
    for (int i = 0; i < n; i++) {
        scanf("%s", a[i]);
        for (int j = 0; j < m; j++) {
            if (a[i][j] == 'R') s.ry = i, s.rx = j;
            if (a[i][j] == 'B') s.by = i, s.bx = j;
        }
    }
    que[tail++] = s;
    chk[s.ry][s.rx][s.by][s.bx] = true;
    while (head < tail) {
        Ball c = que[head++];
        for (int d = 0; d < 4; d++) {
            Ball t = c;
            int rl = go(t.ry, t.rx, d);
            int bl = go(t.by, t.bx, d);
            t.cnt++;
            if (a[t.by][t.bx] == 'O') continue;
            if (a[t.ry][t.rx] == 'O') {
                printf("%d\n", t.cnt);
                return 0;
            }
            if (t.ry == t.by && t.rx == t.bx) {
                if (rl > bl)
                    t.ry -= dy[d], t.rx -= dx[d];
                else
                    t.by -= dy[d], t.bx -= dx[d];
            }
            if (chk[t.ry][t.rx][t.by][t.bx]) continue;
            chk[t.ry][t.rx][t.by][t.bx] = true;
            que[tail++] = t;
        }
    }
    puts("-1");
}
