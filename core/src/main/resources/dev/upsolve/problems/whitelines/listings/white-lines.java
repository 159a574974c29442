import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

// White Lines: count, for each top-left corner of the square, the lines that it frees.
public class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int[] header = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    int n = header[0];
    int k = header[1];
    // Each line's first and last black cell. Lines 0 to n - 1 are rows, and the rest columns.
    int[] first = new int[2 * n];
    int[] last = new int[2 * n];
    Arrays.fill(first, n);
    Arrays.fill(last, -1);
    for (int row = 0; row < n; row++) {
      String cells = in.readLine();
      for (int column = 0; column < n; column++) {
        if (cells.charAt(column) == 'B') {
          first[row] = Math.min(first[row], column);
          last[row] = column;
          first[n + column] = Math.min(first[n + column], row);
          last[n + column] = row;
        }
      }
    }
    int white = 0;
    int[][] freed = new int[n][n];
    for (int line = 0; line < 2 * n; line++) {
      if (last[line] < 0) {
        white++;
      } else if (last[line] - first[line] < k) {
        mark(freed, line, k, first[line], last[line]);
      }
    }
    // Running sums along a row turn its marks into counts.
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

  // The corners that free a line form a rectangle. Each of its rows gets +1 and -1.
  static void mark(int[][] freed, int line, int k, int first, int last) {
    int n = freed.length;
    int[] box =
        line < n
            ? new int[] {line, line, first, last}
            : new int[] {first, last, line - n, line - n};
    for (int top = Math.max(0, box[1] - k + 1); top <= box[0]; top++) {
      freed[top][Math.max(0, box[3] - k + 1)]++;
      if (box[2] + 1 < n) {
        freed[top][box[2] + 1]--;
      }
    }
  }
}
