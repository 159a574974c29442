import java.util.Scanner;

/** Wrong on purpose: it forgets that k odd scores add up to a number with the parity of k. */
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    long turns = (long) Math.sqrt(x + y);
    long wins = turns - (long) Math.sqrt(y);
    System.out.println(turns * turns == x + y && x != 2 && y != 2 ? wins : -1);
  }
}
