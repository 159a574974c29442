import java.util.Scanner;

// Stone Groups: a depth-first search over the piles.
public class Main {
  // The sum never changes, so two piles are the whole state. One can grow to nearly 1500.
  static boolean[][] seen = new boolean[1501][1501];

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.println(levels(in.nextInt(), in.nextInt(), in.nextInt()) ? 1 : 0);
  }

  static boolean levels(int a, int b, int c) {
    if (a == b && b == c) {
      return true;
    }
    if (seen[a][b]) {
      return false;
    }
    seen[a][b] = true;
    return move(a, b, c) || move(a, c, b) || move(b, c, a);
  }

  // The larger of x and y doubles the smaller.
  static boolean move(int x, int y, int other) {
    return x != y && levels(2 * Math.min(x, y), Math.abs(x - y), other);
  }
}
