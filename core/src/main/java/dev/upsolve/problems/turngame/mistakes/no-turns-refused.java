import java.util.Scanner;

/** Wrong on purpose: it assumes at least one turn, so it answers 0 0 with -1. */
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    long turns = 0;
    long total = 0;
    do {
      total += ++turns;
    } while (total < x + y);
    long wins = 0;
    for (long left = x; left > 0; left -= turns--) {
      wins++;
    }
    System.out.println(total == x + y ? wins : -1);
  }
}
