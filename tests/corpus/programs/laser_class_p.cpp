#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Beam {
    int row, col, dir, mirrors;
    bool operator<(const Beam& other) const { return mirrors > other.mirrors; }
};

class Solver {
public:
    void read() {
        std::cin >> width >> height;
        grid.resize(height);
        for (int r = 0; r < height; ++r) {
            std::cin >> grid[r];
            for (int c = 0; c < width; ++c)
                if (grid[r][c] == 'C') ends.push_back({r, c});
        }
    }

    int fewestMirrors() const {
        std::vector<std::vector<std::array<bool, 4>>> done(height, std::vector<std::array<bool, 4>>(width));
        std::priority_queue<Beam> pq;
        for (int d = 0; d < 4; ++d) pq.push({ends[0].first, ends[0].second, d, 0});
        while (!pq.empty()) {
            const Beam cur = pq.top();
            pq.pop();
            if (cur.row == ends[1].first && cur.col == ends[1].second) return cur.mirrors;
            if (done[cur.row][cur.col][cur.dir]) continue;
            done[cur.row][cur.col][cur.dir] = true;
            for (int nd = 0; nd < 4; ++nd) {
                const int r = cur.row + DR[nd];
                const int c = cur.col + DC[nd];
                if (!isOpen(r, c)) continue;
                const int extra = nd == cur.dir ? 0 : 1;
                if (!done[r][c][nd]) pq.push({r, c, nd, cur.mirrors + extra});
            }
        }
        return -1;
    }

private:
    static constexpr int DR[4] = {-1, 0, 1, 0};
    static constexpr int DC[4] = {0, 1, 0, -1};
    int width = 0, height = 0;
    std::vector<std::string> grid;
    std::vector<std::pair<int, int>> ends;

    bool isOpen(int r, int c) const {
        if (r < 0 || r >= height || c < 0 || c >= width) return false;
        return grid[r][c] != '*';
    }
};

int main() {
    Solver solver;
    solver.read();
    std::cout << solver.fewestMirrors() << '\n';
}
