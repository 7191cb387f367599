// A learner's solution of 16197, with a chosen fault: coins PROBLEM FAULT ORDER.
// Any unknown fault, such as "none", is correct.
#include <algorithm>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>

using Coin = std::pair<int, int>;

std::string fault, order;
int n, m, limit = 10;
char board[22][22];
std::set<std::pair<Coin, Coin>> visited;
std::set<Coin> firstSeen, secondSeen;

bool outside(Coin c) {
    int height = n, width = m;
    if (fault == "rows-columns-swapped") std::swap(height, width);
    if (fault == "array-too-small") height = std::min(height, 19), width = std::min(width, 19);
    return c.first < 0 || c.first >= height || c.second < 0 || c.second >= width;
}

Coin aim(Coin c, char d) {
    return {c.first + (d == 'D') - (d == 'U'), c.second + (d == 'R') - (d == 'L')};
}

Coin settle(Coin from, Coin to) {
    return board[to.first][to.second] == '#' ? from : to;
}

bool firstVisit(Coin a, Coin b) {
    if (fault == "visited-one-piece") return firstSeen.insert(a).second;
    if (fault == "visited-separately") return firstSeen.insert(a).second + secondSeen.insert(b).second > 0;
    return visited.insert({a, b}).second;
}

// With no table at all, as the many brute-force solutions of this problem.
int dive(Coin a, Coin b, int count) {
    for (std::size_t d = 0; d < 4 && count < limit; ++d) {
        const Coin na = aim(a, order[d]), nb = aim(b, order[d]);
        if (outside(na) != outside(nb)) return count + 1;
        const int found = outside(na) ? -1 : dive(settle(a, na), settle(b, nb), count + 1);
        if (found != -1) return found;
    }
    return -1;
}

int search(Coin first, Coin second) {
    std::queue<std::pair<Coin, Coin>> queue;
    queue.push({first, second});
    firstVisit(first, second);
    for (int count = 1; count <= limit && !queue.empty(); ++count) {
        for (std::size_t left = queue.size(); left > 0; --left, queue.pop()) {
            const auto [a, b] = queue.front();
            for (const char d : order) {
                const Coin ta = aim(a, d), tb = aim(b, d);
                const int fallen = outside(ta) + outside(tb);
                if (fallen == 1 || (fallen == 2 && fault == "both-fall-wins")) return count;
                if (fallen == 2 && fault == "abort-on-failure") return -1;
                if (fallen == 2) continue;
                const Coin na = settle(a, ta), nb = settle(b, tb);
                if (fault == "still-piece-skips-move" && (na == a || nb == b)) continue;
                if (fault == "visited-aimed-cells" ? firstVisit(ta, tb) : firstVisit(na, nb))
                    queue.push({na, nb});
            }
        }
    }
    return -1;
}

int main(int, char** argv) {
    fault = argv[2], order = argv[3];
    limit += (fault == "limit-one-over") - (fault == "limit-one-under") + 9999 * (fault == "limit-ignored");
    std::vector<Coin> coins;
    std::cin >> n >> m;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < m; ++j) {
            std::cin >> board[i][j];
            if (board[i][j] == 'o') coins.emplace_back(i, j);
        }
    }
    std::cout << (fault == "first-found" ? dive(coins[0], coins[1], 0) : search(coins[0], coins[1]));
}
