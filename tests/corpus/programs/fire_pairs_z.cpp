#include <bits/stdc++.h>
using namespace std;

const int INF = 987654321;
int R, C;
string a[1004];
int burn[1004][1004], when[1004][1004];
const int dy[4] = {-1, 0, 1, 0};
const int dx[4] = {0, 1, 0, -1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> R >> C;
    queue<pair<int, int>> fire, man;
    for (int i = 0; i < R; i++) {
        cin >> a[i];
        for (int j = 0; j < C; j++) {
            burn[i][j] = INF;
            when[i][j] = -1;
            if (a[i][j] == 'F') {
                burn[i][j] = 0;
                fire.push({i, j});
            }
            if (a[i][j] == 'J') {
                when[i][j] = 0;
                man.push({i, j});
            }
        }
    }
    while (!fire.empty()) {
        pair<int, int> f = fire.front();
        fire.pop();
        for (int d = 0; d < 4; d++) {
            int fy = f.first + dy[d], fx = f.second + dx[d];
            if (fy < 0 || fy >= R || fx < 0 || fx >= C) continue;
            if (a[fy][fx] == '#' || burn[fy][fx] != INF) continue;
            burn[fy][fx] = burn[f.first][f.second] + 1;
            fire.push({fy, fx});
        }
    }
    while (!man.empty()) {
        int y = man.front().first;
        int x = man.front().second;
        man.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= R || nx < 0 || nx >= C) {
                cout << when[y][x] + 1 << '\n';
                return 0;
            }
            if (a[ny][nx] == '#' || when[ny][nx] != -1) continue;
            if (burn[ny][nx] <= when[y][x] + 1) continue;
            when[ny][nx] = when[y][x] + 1;
            man.push({ny, nx});
        }
    }
    cout << "IMPOSSIBLE\n";
}
