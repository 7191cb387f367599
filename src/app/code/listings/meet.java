import java.util.*;

public class Main {
  static final int[] DR = {-1, 1, 0, 0};  // U D L R
  static final int[] DC = {0, 0, -1, 1};
  static int n;
  static String board;  // cell = row * n + column

  static int step(int cell, int d) {
    int r = cell / n + DR[d], c = cell % n + DC[d];
    if (r < 0 || r >= n || c < 0 || c >= n)
      return cell;
    int to = r * n + c;
    return board.charAt(to) == '#' ? cell : to;
  }

  static int bfs(int first, int second) {
    int[][] dist = new int[n * n][n * n];
    for (int[] row : dist) Arrays.fill(row, -1);
    Queue<int[]> q = new ArrayDeque<>();
    dist[first][second] = 0;  // @start
    q.add(new int[] {first, second});  // @start
    while (!q.isEmpty()) {
      int[] now = q.poll();  // @pop
      int a = now[0], b = now[1];  // @pop
      for (int d = 0; d < 4; d++) {
        int x = step(a, d), y = step(b, d);  // @move
        int na = Math.min(x, y);  // players alike
        int nb = Math.max(x, y);
        if (na == nb) return dist[a][b] + 1;  // @goal
        if (dist[na][nb] != -1) continue;  // @seen
        dist[na][nb] = dist[a][b] + 1;  // @push
        q.add(new int[] {na, nb});  // @push
      }
    }
    return -1;  // @empty
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    board = "";
    for (int i = 0; i < n; i++) board += in.next();
    int moves = bfs(board.indexOf('P'),
                    board.lastIndexOf('P'));
    System.out.println(moves);  // @print
  }
}
