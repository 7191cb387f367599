#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int LIMIT = 10;
const int INF = 1000;
const int DR[4] = {0, 0, 1, -1};
const int DC[4] = {1, -1, 0, 0};

struct Coin {
    int r, c;
};

class Game {
public:
    void read() {
        cin >> rows >> cols;
        grid.resize(rows);
        for (int r = 0; r < rows; r++) {
            cin >> grid[r];
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == 'o') coins.push_back({r, c});
            }
        }
    }

    int answer() {
        explore(coins[0], coins[1], 0);
        return best == INF ? -1 : best;
    }

private:
    int rows = 0, cols = 0;
    int best = INF;
    vector<string> grid;
    vector<Coin> coins;

    bool isOff(Coin p) const { return p.r < 0 || p.c < 0 || p.r >= rows || p.c >= cols; }

    Coin moved(Coin from, int d) const {
        Coin to = {from.r + DR[d], from.c + DC[d]};
        if (!isOff(to) && grid[to.r][to.c] == '#') return from;
        return to;
    }

    void explore(Coin a, Coin b, int presses) {
        if (presses > LIMIT || presses >= best) return;
        if (isOff(a) && isOff(b)) return;
        if (isOff(a) || isOff(b)) {
            best = min(best, presses);
            return;
        }
        for (int d = 0; d < 4; d++) {
            explore(moved(a, d), moved(b, d), presses + 1);
        }
    }
};

int main() {
    Game game;
    game.read();
    cout << game.answer() << endl;
    return 0;
}
