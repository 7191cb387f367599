import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

/** A learner's solution of 16197, with a chosen fault: Coins PROBLEM FAULT ORDER. */
class Coins {
    static int search(char[][] map, int[] start, String fault, String order) {
        int n = map.length;
        int m = map[0].length;
        int side = fault.equals("array-too-small") ? 19 : 20;
        boolean[][][][] visited = new boolean[side][side][side][side];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        visited[start[0]][start[1]][start[2]][start[3]] = true;
        while (!queue.isEmpty() && queue.peek()[4] < 10) {
            int[] now = queue.poll();
            for (char letter : order.toCharArray()) {
                int dy = letter == 'U' ? -1 : letter == 'D' ? 1 : 0;
                int dx = letter == 'L' ? -1 : letter == 'R' ? 1 : 0;
                int[] aim = {now[0] + dy, now[1] + dx, now[2] + dy, now[3] + dx, now[4] + 1};
                int[] next = aim.clone();
                int fallen = 0;
                for (int k = 0; k < 4; k += 2) {
                    if (aim[k] < 0 || aim[k] >= n || aim[k + 1] < 0 || aim[k + 1] >= m) {
                        fallen++;
                    } else if (map[aim[k]][aim[k + 1]] == '#') {
                        System.arraycopy(now, k, next, k, 2);
                    }
                }
                if (fallen == 1) return next[4];
                int[] key = fault.equals("visited-aimed-cells") ? aim : next;
                if (fallen == 2 || visited[key[0]][key[1]][key[2]][key[3]]) continue;
                visited[key[0]][key[1]][key[2]][key[3]] = true;
                queue.add(next);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        char[][] map = new char[in.nextInt()][in.nextInt()];
        int[] start = new int[5];
        int filled = 0;
        for (int y = 0; y < map.length; y++) {
            map[y] = in.next().toCharArray();
            for (int x = 0; x < map[y].length; x++) {
                if (map[y][x] != 'o') continue;
                start[filled++] = y;
                start[filled++] = x;
            }
        }
        System.out.println(search(map, start, args[1], args[2]));
    }
}
