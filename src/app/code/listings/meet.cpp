#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};  // U D L R
const int DC[] = {0, 0, -1, 1};
int n;
string board;  // cell = row * n + column

int step(int cell, int d) {
  int r = cell / n + DR[d], c = cell % n + DC[d];
  if (r < 0 || r >= n || c < 0 || c >= n)
    return cell;
  return board[r * n + c] == '#' ? cell : r * n + c;
}

int bfs(int first, int second) {
  vector dist(n * n, vector<int>(n * n, -1));
  queue<pair<int, int>> q;
  dist[first][second] = 0;  // @start
  q.push({first, second});  // @start
  while (!q.empty()) {
    auto [a, b] = q.front();  // @pop
    q.pop();  // @pop
    for (int d = 0; d < 4; d++) {
      int na = step(a, d), nb = step(b, d);  // @move
      if (na > nb) swap(na, nb);  // players alike
      if (na == nb) return dist[a][b] + 1;  // @goal
      if (dist[na][nb] != -1) continue;  // @seen
      dist[na][nb] = dist[a][b] + 1;  // @push
      q.push({na, nb});  // @push
    }
  }
  return -1;  // @empty
}

int main() {
  cin >> n;
  for (int i = 0; i < n; i++) {
    string row;
    cin >> row;
    board += row;
  }
  int moves = bfs(board.find('P'), board.rfind('P'));
  cout << moves << '\n';  // @print
}
