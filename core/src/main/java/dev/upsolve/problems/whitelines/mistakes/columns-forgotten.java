import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

/** Wrong on purpose: it counts only rows. */
public class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int[] header = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    int n = header[0];
    int k = header[1];
    int[] first = new int[n];
    int[] last = new int[n];
    Arrays.fill(first, n);
    Arrays.fill(last, -1);
    for (int row = 0; row < n; row++) {
      String cells = in.readLine();
      for (int column = 0; column < n; column++) {
        if (cells.charAt(column) == 'B') {
          first[row] = Math.min(first[row], column);
          last[row] = column;
        }
      }
    }
    int white = 0;
    int[][] freed = new int[n][n];
    for (int line = 0; line < n; line++) {
      if (last[line] < 0) {
        white++;
      } else if (last[line] - first[line] < k) {
        mark(freed, line, k, first[line], last[line]);
      }
    }
    int best = 0;
    for (int top = 0; top + k <= n; top++) {
      int depth = 0;
      for (int left = 0; left + k <= n; left++) {
        depth += freed[top][left];
        best = Math.max(best, depth);
      }
    }
    System.out.println(white + best);
  }

  static void mark(int[][] freed, int line, int k, int first, int last) {
    int n = freed.length;
    for (int top = Math.max(0, line - k + 1); top <= line; top++) {
      freed[top][Math.max(0, last - k + 1)]++;
      if (first + 1 < n) {
        freed[top][first + 1]--;
      }
    }
  }
}
