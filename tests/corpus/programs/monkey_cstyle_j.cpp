#include <stdio.h>

struct NODE {
    int r, c, horse, cnt;
};

NODE que[200 * 200 * 32 + 10];
int wp, rp;
int K, W, H;
int MAP[205][205];
char chk[205][205][33];
int dr[12] = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
int dc[12] = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};

void Enque(int r, int c, int horse, int cnt) {
    chk[r][c][horse] = 1;
    que[wp].r = r;
    que[wp].c = c;
    que[wp].horse = horse;
    que[wp].cnt = cnt;
    wp++;
}

int BFS(void) {
    if (W == 1 && H == 1) return 0;
    Enque(1, 1, 0, 0);
    while (rp < wp) {
        NODE out = que[rp++];
        int ways = out.horse < K ? 12 : 4;
        for (int i = 0; i < ways; i++) {
            int nr = out.r + dr[i];
            int nc = out.c + dc[i];
            int nh = out.horse + (i >= 4);
            if (nr < 1 || nr > H || nc < 1 || nc > W) continue;
            if (MAP[nr][nc] == 1) continue;
            if (chk[nr][nc][nh]) continue;
            if (nr == H && nc == W) return out.cnt + 1;
            Enque(nr, nc, nh, out.cnt + 1);
        }
    }
    return -1;
}

int main(void) {
    scanf("%d %d %d", &K, &W, &H);
    for (int i = 1; i <= H; i++)
        for (int j = 1; j <= W; j++) scanf("%d", &MAP[i][j]);
    printf("%d\n", BFS());
    return 0;
}
