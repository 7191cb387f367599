import java.util.*;

public class Main {
  static final int FELL = -1;
  static int n, m;
  static String board;  // cell = row * m + column
  // 15644 adds: static String way;  // the moves being tried

  static int roll(int cell, int d, int other) {
    int[] step = {-m, m, -1, 1};  // U D L R
    while (cell != FELL) {
      int to = cell + step[d];
      char ahead = board.charAt(to);
      if (ahead == '#' || to == other) break;
      cell = ahead == 'O' ? FELL : to;
    }
    return cell;
  }

  static int bfs(int red, int blue) {
    int[][] dist = new int[n * m][n * m];
    for (int[] row : dist) Arrays.fill(row, -1);
    // 15644 adds: String[][] path = new String[n * m][n * m];
    Queue<int[]> q = new ArrayDeque<>();
    dist[red][blue] = 0;  // @start
    // 15644 adds: path[red][blue] = "";  // @start
    q.add(new int[] {red, blue});  // @start
    while (!q.isEmpty()) {
      int[] now = q.poll();  // @pop
      int r = now[0], b = now[1];  // @pop
      if (dist[r][b] == 10) return -1;  // @limit
      // 15653 instead:
      for (int d = 0; d < 4; d++) {
        int nr = roll(r, d, b), nb = roll(b, d, nr);  // @move
        nr = roll(nr, d, nb);  // blue may make room  // @move
        // 15644 adds: way = path[r][b] + "UDLR".charAt(d);
        if (nb == FELL) continue;  // @failed
        if (nr == FELL) return dist[r][b] + 1;  // @goal
        if (dist[nr][nb] != -1) continue;  // @seen
        dist[nr][nb] = dist[r][b] + 1;  // @push
        // 15644 adds: path[nr][nb] = way;  // @push
        q.add(new int[] {nr, nb});  // @push
      }
    }
    return -1;  // @empty
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    m = in.nextInt();
    board = "";
    for (int i = 0; i < n; i++) board += in.next();
    int moves = bfs(board.indexOf('R'),
                    board.indexOf('B'));
    System.out.println(moves);  // @print
    // 13459 instead: System.out.println(moves == -1 ? 0 : 1);  // @print
    // 15644 adds: if (moves != -1) System.out.println(way);  // @print
  }
}
