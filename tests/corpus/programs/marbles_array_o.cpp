// 15653 구슬 탈출 4 (STL 없이)
#include <cstdio>

struct Info {
    int ry, rx, by, bx, cnt;
};

int N, M;
char MAP[12][12];
bool visit[12][12][12][12];
Info que[100000];
int head, tail;
const int dy[] = {0, 0, 1, -1};
const int dx[] = {1, -1, 0, 0};

int Move(int& y, int& x, int d) {
    int len = 0;
    while (MAP[y + dy[d]][x + dx[d]] != '#') {
        y += dy[d];
        x += dx[d];
        len++;
        if (MAP[y][x] == 'O') break;  // 구멍에 빠짐
    }
    return len;
}

int main() {
    scanf("%d %d", &N, &M);
    Info st = {0, 0, 0, 0, 0};
    for (int i = 0; i < N; i++) {
        scanf("%s", MAP[i]);
        for (int j = 0; j < M; j++) {
            if (MAP[i][j] == 'R') st.ry = i, st.rx = j;
            if (MAP[i][j] == 'B') st.by = i, st.bx = j;
        }
    }
    que[tail++] = st;
    visit[st.ry][st.rx][st.by][st.bx] = true;
    while (head < tail) {
        Info cur = que[head++];
        for (int d = 0; d < 4; d++) {
            Info nx = cur;
            int rlen = Move(nx.ry, nx.rx, d);
            int blen = Move(nx.by, nx.bx, d);
            nx.cnt++;
            if (MAP[nx.by][nx.bx] == 'O') continue;  // 파랑이 빠지면 실패
            if (MAP[nx.ry][nx.rx] == 'O') {
                printf("%d\n", nx.cnt);
                return 0;
            }
            if (nx.ry == nx.by && nx.rx == nx.bx) {
                if (rlen > blen)
                    nx.ry -= dy[d], nx.rx -= dx[d];
                else
                    nx.by -= dy[d], nx.bx -= dx[d];
            }
            if (visit[nx.ry][nx.rx][nx.by][nx.bx]) continue;
            visit[nx.ry][nx.rx][nx.by][nx.bx] = true;
            que[tail++] = nx;
        }
    }
    printf("-1\n");
    return 0;
}
