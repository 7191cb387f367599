#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Beam {
    int row, col, dir, mirrors;
    bool operator<(const Beam& o) const { return mirrors > o.mirrors; }
};

int W, H;
string area[100];
bool closed[100][100][4];
const int dr[4] = {-1, 0, 1, 0};
const int dc[4] = {0, 1, 0, -1};

int connect(pair<int, int> from, pair<int, int> to) {
    priority_queue<Beam> pq;
    for (int s = 0; s < 4; s++) {
        pq.push({from.first, from.second, s, 0});
    }
    while (!pq.empty()) {
        Beam b = pq.top();
        pq.pop();
        if (b.row == to.first && b.col == to.second) {
            return b.mirrors;
        }
        if (closed[b.row][b.col][b.dir]) continue;
        closed[b.row][b.col][b.dir] = true;
        for (int d = 0; d < 4; d++) {
            int r = b.row + dr[d];
            int c = b.col + dc[d];
            if (r < 0 || r >= H || c < 0 || c >= W) continue;
            if (area[r][c] == '*') continue;
            int extra = (d == b.dir) ? 0 : 1;
            pq.push({r, c, d, b.mirrors + extra});
        }
    }
    return -1;
}

int main() {
    cin >> W >> H;
    vector<pair<int, int>> ends;
    for (int i = 0; i < H; i++) {
        cin >> area[i];
        for (int j = 0; j < W; j++) {
            if (area[i][j] == 'C') ends.push_back({i, j});
        }
    }
    cout << connect(ends[0], ends[1]) << '\n';
    return 0;
}
