import java.util.Scanner;

/** A right solution, written as people write them. */
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    long turns = (long) Math.sqrt(x + y);
    long wins = turns - (long) Math.sqrt(y);
    wins += (wins + x) % 2;
    boolean possible = turns * turns == x + y && wins <= turns && wins * wins <= x;
    System.out.println(possible ? wins : -1);
  }
}
