#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct State {
    int ar, ac, br, bc, moves;
};

int n;
string s[60];
bool seen[60][60][60][60];
const int dr[4] = {1, 0, -1, 0};
const int dc[4] = {0, 1, 0, -1};

bool canStand(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n) return false;
    return s[r][c] != '#';
}

int main() {
    cin >> n;
    vector<int> p;
    for (int i = 0; i < n; i++) {
        cin >> s[i];
        for (int j = 0; j < n; j++) {
            if (s[i][j] == 'P') {
                p.push_back(i);
                p.push_back(j);
            }
        }
    }
    queue<State> que;
    que.push({p[0], p[1], p[2], p[3], 0});
    seen[p[0]][p[1]][p[2]][p[3]] = true;
    while (!que.empty()) {
        State cur = que.front();
        que.pop();
        if (cur.ar == cur.br && cur.ac == cur.bc) {
            cout << cur.moves << endl;
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            State to = cur;
            to.moves = cur.moves + 1;
            if (canStand(cur.ar + dr[k], cur.ac + dc[k])) {
                to.ar += dr[k];
                to.ac += dc[k];
            }
            if (canStand(cur.br + dr[k], cur.bc + dc[k])) {
                to.br += dr[k];
                to.bc += dc[k];
            }
            if (seen[to.ar][to.ac][to.br][to.bc]) continue;
            seen[to.ar][to.ac][to.br][to.bc] = true;
            que.push(to);
        }
    }
    cout << -1 << endl;
    return 0;
}
