#include <iostream>
// 15644 adds: #include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int FELL = -1;
int n, m;
string board;  // cell = row * m + column
// 15644 adds: map<pair<int, int>, string> path;
// 15644 adds: string way;  // the moves being tried

int roll(int cell, int d, int other) {
  int step[] = {-m, m, -1, 1};  // U D L R
  while (cell != FELL) {
    int to = cell + step[d];
    if (board[to] == '#' || to == other) break;
    cell = board[to] == 'O' ? FELL : to;
  }
  return cell;
}

pair<int, int> tilt(int r, int b, int d) {
  r = roll(r, d, b);
  b = roll(b, d, r);
  r = roll(r, d, b);  // blue may have made room
  return {r, b};
}

int bfs(int red, int blue) {
  vector dist(n * m, vector<int>(n * m, -1));
  queue<pair<int, int>> q;
  dist[red][blue] = 0;  // @start
  q.push({red, blue});  // @start
  while (!q.empty()) {
    auto [r, b] = q.front();  // @pop
    q.pop();  // @pop
    if (dist[r][b] == 10) return -1;  // @limit
    // 15653 instead:
    for (int d = 0; d < 4; d++) {
      auto [nr, nb] = tilt(r, b, d);  // @move
      // 15644 adds: way = path[{r, b}] + "UDLR"[d];
      if (nb == FELL) continue;  // @failed
      if (nr == FELL) return dist[r][b] + 1;  // @goal
      if (dist[nr][nb] != -1) continue;  // @seen
      dist[nr][nb] = dist[r][b] + 1;  // @push
      // 15644 adds: path[{nr, nb}] = way;  // @push
      q.push({nr, nb});  // @push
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
  int moves = bfs(board.find('R'), board.find('B'));
  cout << moves << '\n';  // @print
  // 13459 instead: cout << (moves == -1 ? 0 : 1) << '\n';  // @print
  // 15644 adds: if (moves != -1) cout << way << '\n';  // @print
}
