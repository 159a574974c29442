import java.util.Scanner;

/** Wrong on purpose: its special case for 0 0 prints the answer and does not return. */
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    if (x == 0 && y == 0) {
      System.out.println(0);
    }
    long turns = (long) Math.sqrt(2.0 * (x + y));
    long losses = ((long) Math.sqrt(8.0 * y + 1) - 1) / 2;
    System.out.println(turns * (turns + 1) / 2 == x + y ? turns - losses : -1);
  }
}
