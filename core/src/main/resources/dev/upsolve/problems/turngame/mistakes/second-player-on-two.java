import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    long turns = (long) Math.sqrt(x + y);
    long wins = 0;
    while (wins <= turns && (wins * (2 * turns - wins) < x || wins % 2 != x % 2)) {
      wins++;
    }
    System.out.println(turns * turns == x + y && x != 2 ? wins : -1);
  }
}
