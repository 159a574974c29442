import java.util.Scanner;

/** A right solution, written as people write them. */
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    long turns = (long) Math.sqrt(2.0 * (x + y));
    if (turns * (turns + 1) / 2 != x + y) {
      System.out.println(-1);
      return;
    }
    int wins = 0;
    while (x > 0) {
      x -= turns - wins++;
    }
    System.out.println(wins);
  }
}
