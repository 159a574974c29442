import java.util.Scanner;

/** A right solution, written as people write them. */
public class Main {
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

  static boolean move(int x, int y, int other) {
    return x != y && levels(2 * Math.min(x, y), Math.abs(x - y), other);
  }
}
