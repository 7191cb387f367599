#include <deque>
#include <iostream>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

int w, h;
string area[100];
bool done[100][100][4];
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

int shoot(int sy, int sx, int ey, int ex) {
    deque<tuple<int, int, int, int>> dq;
    for (int d = 0; d < 4; d++) {
        dq.push_back({sy, sx, d, 0});
    }
    while (!dq.empty()) {
        auto [y, x, dir, mirrors] = dq.front();
        dq.pop_front();
        if (done[y][x][dir]) continue;
        done[y][x][dir] = true;
        if (y == ey && x == ex) return mirrors;
        for (int nd = 0; nd < 4; nd++) {
            int ny = y + dy[nd];
            int nx = x + dx[nd];
            if (ny < 0 || nx < 0 || ny >= h || nx >= w) continue;
            if (area[ny][nx] == '*') continue;
            if (nd == dir) {
                dq.push_front({ny, nx, nd, mirrors});
            } else {
                dq.push_back({ny, nx, nd, mirrors + 1});
            }
        }
    }
    return -1;
}

int main() {
    cin >> w >> h;
    vector<pair<int, int>> c;
    for (int i = 0; i < h; i++) {
        cin >> area[i];
        for (int j = 0; j < w; j++) {
            if (area[i][j] == 'C') c.push_back({i, j});
        }
    }
    cout << shoot(c[0].first, c[0].second, c[1].first, c[1].second) << '\n';
    return 0;
}
