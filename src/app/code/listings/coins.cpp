#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int FELL = -1;
const int DR[] = {-1, 1, 0, 0};  // U D L R
const int DC[] = {0, 0, -1, 1};
int n, m;
string board;  // cell = row * m + column

int step(int cell, int d) {
  int r = cell / m + DR[d], c = cell % m + DC[d];
  if (r < 0 || r >= n || c < 0 || c >= m)
    return FELL;
  return board[r * m + c] == '#' ? cell : r * m + c;
}

int bfs(int first, int second) {
  vector dist(n * m, vector<int>(n * m, -1));
  queue<pair<int, int>> q;
  dist[first][second] = 0;  // @start
  q.push({first, second});  // @start
  while (!q.empty()) {
    auto [a, b] = q.front();  // @pop
    q.pop();  // @pop
    if (dist[a][b] == 10) return -1;  // @limit
    for (int d = 0; d < 4; d++) {
      int na = step(a, d), nb = step(b, d);  // @move
      if (na > nb) swap(na, nb);  // coins are alike
      if (nb == FELL) continue;   // both fell  // @failed
      if (na == FELL) return dist[a][b] + 1;  // @goal
      if (dist[na][nb] != -1) continue;  // @seen
      dist[na][nb] = dist[a][b] + 1;  // @push
      q.push({na, nb});  // @push
    }
  }
  return -1;  // @empty
}

int main() {
  cin >> n >> m;
  for (int i = 0; i < n; i++) {
    string row;
    cin >> row;
    board += row;
  }
  int moves = bfs(board.find('o'), board.rfind('o'));
  cout << moves << '\n';  // @print
}
