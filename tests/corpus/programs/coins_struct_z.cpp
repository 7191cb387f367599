#include <iostream>
#include <queue>
using namespace std;

struct Info {
    int x1, y1, x2, y2, cnt;
};

int N, M;
char MAP[21][21];
bool Visit[21][21][21][21];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

bool Fall(int x, int y) {
    return x < 0 || y < 0 || x >= N || y >= M;
}

int BFS(Info start) {
    queue<Info> Q;
    Q.push(start);
    Visit[start.x1][start.y1][start.x2][start.y2] = true;
    while (!Q.empty()) {
        Info cur = Q.front();
        Q.pop();
        if (cur.cnt >= 10) return -1;
        for (int i = 0; i < 4; i++) {
            int ax = cur.x1 + dx[i], ay = cur.y1 + dy[i];
            int bx = cur.x2 + dx[i], by = cur.y2 + dy[i];
            if (Fall(ax, ay) && Fall(bx, by)) continue;
            if (Fall(ax, ay) || Fall(bx, by)) return cur.cnt + 1;
            if (MAP[ax][ay] == '#') {
                ax = cur.x1;
                ay = cur.y1;
            }
            if (MAP[bx][by] == '#') {
                bx = cur.x2;
                by = cur.y2;
            }
            if (Visit[ax][ay][bx][by]) continue;
            Visit[ax][ay][bx][by] = true;
            Q.push({ax, ay, bx, by, cur.cnt + 1});
        }
    }
    return -1;
}

int main() {
    cin >> N >> M;
    Info s = {-1, -1, -1, -1, 0};
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            cin >> MAP[i][j];
            if (MAP[i][j] != 'o') continue;
            if (s.x1 == -1) {
                s.x1 = i;
                s.y1 = j;
            } else {
                s.x2 = i;
                s.y2 = j;
            }
        }
    }
    cout << BFS(s) << endl;
    return 0;
}
