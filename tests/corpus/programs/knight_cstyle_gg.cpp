#include <stdio.h>
#include <string.h>

#define MAX 305

struct POINT {
    int r;
    int c;
};

POINT que[MAX * MAX];
int front, rear;
int board[MAX][MAX];
int len;
int mr[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
int mc[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

void put(int r, int c) {
    que[rear].r = r;
    que[rear].c = c;
    rear++;
}

int knight(int sr, int sc, int er, int ec) {
    int i, nr, nc;
    POINT cur;

    memset(board, 0, sizeof(board));
    front = rear = 0;
    put(sr, sc);
    board[sr][sc] = 1;
    while (front < rear) {
        cur = que[front++];
        if (cur.r == er && cur.c == ec) return board[cur.r][cur.c] - 1;
        for (i = 0; i < 8; i++) {
            nr = cur.r + mr[i];
            nc = cur.c + mc[i];
            if (nr < 0 || nr >= len || nc < 0 || nc >= len) continue;
            if (board[nr][nc] != 0) continue;
            board[nr][nc] = board[cur.r][cur.c] + 1;
            put(nr, nc);
        }
    }
    return -1;
}

int main(void) {
    int tc, a, b, c, d;

    scanf("%d", &tc);
    while (tc--) {
        scanf("%d", &len);
        scanf("%d %d", &a, &b);
        scanf("%d %d", &c, &d);
        printf("%d\n", knight(a, b, c, d));
    }
    return 0;
}
