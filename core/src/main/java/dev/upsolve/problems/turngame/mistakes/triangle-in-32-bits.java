import java.util.Scanner;

/** Wrong on purpose: it computes n(n + 1)/2 in an int. */
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    int turns = (int) Math.sqrt(2.0 * (x + y));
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
