#include <iostream>
#include <queue>
using namespace std;

struct INFO {
    int ry, rx, by, bx, cnt;
};

int N, M;
char MAP[11][11];
bool Visit[11][11][11][11];
int dy[] = {0, 0, 1, -1};
int dx[] = {1, -1, 0, 0};
INFO Start;

void Input() {
    cin >> N >> M;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            cin >> MAP[i][j];
            if (MAP[i][j] == 'R') {
                Start.ry = i;
                Start.rx = j;
            } else if (MAP[i][j] == 'B') {
                Start.by = i;
                Start.bx = j;
            }
        }
    }
}

int Move(int& y, int& x, int d) {
    int len = 0;
    while (MAP[y + dy[d]][x + dx[d]] != '#') {
        y += dy[d];
        x += dx[d];
        len++;
        if (MAP[y][x] == 'O') break;
    }
    return len;
}

int BFS() {
    queue<INFO> Q;
    Q.push(Start);
    Visit[Start.ry][Start.rx][Start.by][Start.bx] = true;
    while (Q.empty() == 0) {
        INFO cur = Q.front();
        Q.pop();
        for (int d = 0; d < 4; d++) {
            INFO next = cur;
            next.cnt = cur.cnt + 1;
            int R_Len = Move(next.ry, next.rx, d);
            int B_Len = Move(next.by, next.bx, d);
            if (MAP[next.by][next.bx] == 'O') continue;
            if (MAP[next.ry][next.rx] == 'O') return next.cnt;
            if (next.ry == next.by && next.rx == next.bx) {
                if (R_Len > B_Len) {
                    next.ry -= dy[d];
                    next.rx -= dx[d];
                } else {
                    next.by -= dy[d];
                    next.bx -= dx[d];
                }
            }
            if (Visit[next.ry][next.rx][next.by][next.bx]) continue;
            Visit[next.ry][next.rx][next.by][next.bx] = true;
            Q.push(next);
        }
    }
    return -1;
}

int main(void) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    Input();
    cout << BFS() << endl;
    return 0;
}
