#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Beam {
    int row, col, dir, mirrors;
    bool operator<(const Beam& other) const {
        // fewest mirrors on top
        return mirrors > other.mirrors;
    }
};

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

class Room {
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

    int solve() {
        std::vector<int> best(height * width * 4, 1000000);
        std::priority_queue<Beam> pq;
        for (int d = 0; d < 4; ++d) pq.push({ends[0].first, ends[0].second, d, 0});
        while (!pq.empty()) {
            Beam now = pq.top();
            pq.pop();
            if (now.row == ends[1].first && now.col == ends[1].second) return now.mirrors;
            for (int turn = 0; turn < 4; ++turn) {
                int r = now.row + DR[turn];
                int c = now.col + DC[turn];
                if (!open(r, c)) continue;
                int cost = now.mirrors + (turn != now.dir);
                int id = (r * width + c) * 4 + turn;
                if (cost < best[id]) {
                    best[id] = cost;
                    pq.push({r, c, turn, cost});
                }
            }
        }
        return -1;
    }

private:
    bool open(int r, int c) const { return r >= 0 && r < height && c >= 0 && c < width && grid[r][c] != '*'; }
    int width = 0, height = 0;
    std::vector<std::string> grid;
    std::vector<std::pair<int, int>> ends;
};

int main() {
    Room room;
    room.read();
    std::cout << room.solve() << "\n";
}
