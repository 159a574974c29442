import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    long turns = (long) Math.sqrt(x + y);
    long left = x;
    long wins = 0;
    for (long score = 2 * turns - 1; score > 0; score -= 2) {
      if (score <= left) {
        left -= score;
        wins++;
      }
    }
    System.out.println(turns * turns == x + y && left == 0 ? wins : -1);
  }
}
