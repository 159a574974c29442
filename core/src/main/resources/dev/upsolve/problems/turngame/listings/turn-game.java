import java.util.Scanner;

// Turn Game: the total fixes the turns, and the latest turns score most.
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    // n turns score n(n + 1)/2 in all. Scores reach 10^12, so they need a long.
    long turns = (long) Math.sqrt(2.0 * (x + y));
    if (turns * (turns + 1) / 2 != x + y) {
      System.out.println(-1);
      return;
    }
    // k wins reach every score up to that of the last k turns.
    int wins = 0;
    while (x > 0) {
      x -= turns - wins++;
    }
    System.out.println(wins);
  }
}
