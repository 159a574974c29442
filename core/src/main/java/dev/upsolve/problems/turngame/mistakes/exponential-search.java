import java.util.Scanner;

/** Wrong on purpose: it tries both winners for every turn. */
public class Main {
  static final int NEVER = 1 << 30;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    long turns = (long) Math.sqrt(x + y);
    int wins = turns * turns == x + y ? fewest(turns, x, y) : NEVER;
    System.out.println(wins < NEVER ? wins : -1);
  }

  static int fewest(long turn, long x, long y) {
    if (x < 0 || y < 0) {
      return NEVER;
    }
    if (turn == 0) {
      return 0;
    }
    long score = 2 * turn - 1;
    return Math.min(1 + fewest(turn - 1, x - score, y), fewest(turn - 1, x, y - score));
  }
}
