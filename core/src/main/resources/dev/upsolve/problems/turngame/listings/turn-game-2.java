import java.util.Scanner;

// Turn Game 2: the second player wins as many cheap turns as y pays for.
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    // The first n turns score n^2 in all.
    long turns = (long) Math.sqrt(x + y);
    long wins = turns - (long) Math.sqrt(y);
    // k odd scores add up to a number with the parity of k.
    wins += (wins + x) % 2;
    // Even the cheapest k turns score k^2.
    boolean possible = turns * turns == x + y && wins <= turns && wins * wins <= x;
    System.out.println(possible ? wins : -1);
  }
}
