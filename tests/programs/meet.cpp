// A learner's solution of abc339d, with a chosen fault: meet PROBLEM FAULT ORDER.
// It tests for the meeting when a state leaves the queue. Any unknown fault, such as "none", is correct.
#include <array>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

std::string fault, order;
int n, side = 60;
std::vector<std::string> grid;
std::vector<bool> visited(62 * 62 * 62 * 62), firstSeen(62 * 62), secondSeen(62 * 62);

bool firstVisit(int ay, int ax, int by, int bx) {
    const int a = (ay + 1) * 62 + ax + 1, b = (by + 1) * 62 + bx + 1;
    bool seen = visited[a * 62 * 62 + b];
    if (fault == "visited-one-piece") seen = firstSeen[a];
    if (fault == "visited-separately") seen = firstSeen[a] && secondSeen[b];
    visited[a * 62 * 62 + b] = firstSeen[a] = secondSeen[b] = true;
    return !seen;
}

bool isOpen(int y, int x) {
    return y >= 0 && y < n && y < side && x >= 0 && x < n && x < side && grid[y][x] != '#';
}

int search(const std::vector<int>& start) {
    std::deque<std::array<int, 5>> queue{{start[0], start[1], start[2], start[3], 0}};
    firstVisit(start[0], start[1], start[2], start[3]);
    for (int taken = 0; !queue.empty(); ++taken) {
        if (fault == "queue-too-small" && taken == 10000) return -1;
        const auto [ay, ax, by, bx, count] = fault == "first-found" ? queue.back() : queue.front();
        fault == "first-found" ? queue.pop_back() : queue.pop_front();
        if (ay == by && ax == bx) return count;
        if (fault == "limit-applied" && count == 10) continue;
        for (const char d : order) {
            const int dy = (d == 'D') - (d == 'U'), dx = (d == 'R') - (d == 'L');
            const int a = isOpen(ay + dy, ax + dx), b = isOpen(by + dy, bx + dx);
            if (fault == "still-piece-skips-move" && !(a && b)) continue;
            const std::array next{ay + a * dy, ax + a * dx, by + b * dy, bx + b * dx, count + 1};
            const bool fresh = fault == "visited-aimed-cells"
                                   ? firstVisit(ay + dy, ax + dx, by + dy, bx + dx)
                                   : firstVisit(next[0], next[1], next[2], next[3]);
            if (fresh) queue.push_back(next);
        }
    }
    return -1;
}

int main(int, char** argv) {
    fault = argv[2], order = argv[3];
    if (fault == "array-too-small") side = 59;
    std::cin >> n;
    grid.resize(n);
    std::vector<int> start;
    for (int y = 0; y < n; ++y) {
        std::cin >> grid[y];
        for (int x = 0; x < n; ++x) {
            if (grid[y][x] == 'P') start.insert(start.end(), {y, x});
        }
    }
    std::cout << search(start) << std::endl;
}
