#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Cell {
    int row, col;
};
struct Step {
    int dRow, dCol;
    char name;
};
const std::vector<Step> kSteps = {{-1, 0, 'U'}, {1, 0, 'D'}, {0, -1, 'L'}, {0, 1, 'R'}};

class Labyrinth {
public:
    void read() {
        std::cin >> height_ >> width_;
        grid_.resize(height_);
        for (int r = 0; r < height_; ++r) {
            std::cin >> grid_[r];
            for (int c = 0; c < width_; ++c) {
                if (grid_[r][c] == 'A') start_ = {r, c};
                if (grid_[r][c] == 'B') end_ = {r, c};
            }
        }
        cameBy_.assign(height_, std::vector<int>(width_, -1));
    }

    bool search() {
        std::queue<Cell> frontier;
        frontier.push(start_);
        cameBy_[start_.row][start_.col] = 0;
        while (!frontier.empty()) {
            const Cell here = frontier.front();
            frontier.pop();
            for (int k = 0; k < 4; ++k) {
                const Cell next{here.row + kSteps[k].dRow, here.col + kSteps[k].dCol};
                if (!isFloor(next)) continue;
                if (cameBy_[next.row][next.col] >= 0) continue;
                cameBy_[next.row][next.col] = k;
                if (next.row == end_.row && next.col == end_.col) return true;
                frontier.push(next);
            }
        }
        return false;
    }

    std::string path() const {
        std::string letters;
        Cell at = end_;
        while (at.row != start_.row || at.col != start_.col) {
            const Step& step = kSteps[cameBy_[at.row][at.col]];
            letters += step.name;
            at = {at.row - step.dRow, at.col - step.dCol};
        }
        std::reverse(letters.begin(), letters.end());
        return letters;
    }

private:
    bool isFloor(Cell p) const {
        if (p.row < 0 || p.row >= height_) return false;
        if (p.col < 0 || p.col >= width_) return false;
        return grid_[p.row][p.col] != '#';
    }

    int height_ = 0, width_ = 0;
    Cell start_{}, end_{};
    std::vector<std::string> grid_;
    std::vector<std::vector<int>> cameBy_;
};

int main() {
    Labyrinth maze;
    maze.read();
    if (!maze.search()) {
        std::cout << "NO\n";
        return 0;
    }
    const std::string route = maze.path();
    std::cout << "YES\n" << route.size() << '\n' << route << '\n';
}
