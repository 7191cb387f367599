// 16197 두 동전 : 브루트포스 (재귀)
#include <iostream>
#include <string>
using namespace std;

int N, M;
string MAP[20];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};
int Answer = 987654321;

bool Out(int x, int y) {
    return x < 0 || y < 0 || x >= N || y >= M;
}

void DFS(int x1, int y1, int x2, int y2, int Cnt) {
    if (Cnt >= 10) return;  // 버튼은 10번까지
    if (Cnt + 1 >= Answer) return;
    for (int i = 0; i < 4; i++) {
        int nx1 = x1 + dx[i], ny1 = y1 + dy[i];
        int nx2 = x2 + dx[i], ny2 = y2 + dy[i];
        bool Drop1 = Out(nx1, ny1);
        bool Drop2 = Out(nx2, ny2);
        if (Drop1 && Drop2) continue;  // 둘 다 떨어짐
        if (Drop1 || Drop2) {
            Answer = min(Answer, Cnt + 1);
            return;
        }
        if (MAP[nx1][ny1] == '#') nx1 = x1, ny1 = y1;
        if (MAP[nx2][ny2] == '#') nx2 = x2, ny2 = y2;
        DFS(nx1, ny1, nx2, ny2, Cnt + 1);
    }
}

int main(void) {
    cin >> N >> M;
    int X[2] = {}, Y[2] = {}, Idx = 0;
    for (int i = 0; i < N; i++) {
        cin >> MAP[i];
        for (int j = 0; j < M; j++) {
            if (MAP[i][j] == 'o') {
                X[Idx] = i;
                Y[Idx++] = j;
            }
        }
    }
    DFS(X[0], Y[0], X[1], Y[1], 0);
    if (Answer == 987654321) Answer = -1;
    cout << Answer << endl;
    return 0;
}
