import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int[] header = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    int n = header[0];
    int k = header[1];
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
    int best = 0;
    for (int top = 0; top + k <= n; top++) {
      for (int left = 0; left + k <= n; left++) {
        best =
            Math.max(
                best, white(first, last, 0, top, left, k) + white(first, last, n, left, top, k));
      }
    }
    System.out.println(best);
  }

  static int white(int[] first, int[] last, int offset, int across, int along, int k) {
    int count = 0;
    for (int i = 0; i < first.length / 2; i++) {
      boolean covered = first[offset + i] >= along && last[offset + i] < along + k;
      if (last[offset + i] < 0 || (covered && i >= across && i < across + k)) {
        count++;
      }
    }
    return count;
  }
}
