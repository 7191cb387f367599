#include <cstdio>
char s[1005][1005], how[1005][1005], out[1000005];
int n, m, qy[1000005], qx[1000005], head, tail, ey, ex;
const int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};
const char* name = "DURL";
int main() {
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", s[i] + 1);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            if (s[i][j] == 'A') qy[tail] = i, qx[tail++] = j, how[i][j] = 9;
            if (s[i][j] == 'B') ey = i, ex = j;
        }
    while (head < tail) {
        int y = qy[head], x = qx[head++];
        for (int d = 0; d < 4; d++) {
            int a = y + dy[d], b = x + dx[d];
            if (a < 1 || b < 1 || a > n || b > m) continue;
            if (s[a][b] == '#' || how[a][b]) continue;
            how[a][b] = d + 1;
            qy[tail] = a, qx[tail++] = b;
        }
    }
    if (!how[ey][ex]) {
        puts("NO");
        return 0;
    }
    int len = 0;
    while (how[ey][ex] != 9) {
        int d = how[ey][ex] - 1;
        out[len++] = name[d];
        ey -= dy[d], ex -= dx[d];
    }
    printf("YES\n%d\n", len);
    for (int i = len - 1; i >= 0; i--) putchar(out[i]);
    puts("");
}
