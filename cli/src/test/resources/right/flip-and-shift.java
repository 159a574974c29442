import java.util.Scanner;

/** A right solution, written as people write them. */
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int rings = in.nextInt(); rings > 0; rings--) {
      int length = in.nextInt();
      int[] black = new int[2];
      for (int position = 0; position < length; position++) {
        black[position % 2] += in.nextInt();
      }
      System.out.println(length % 2 == 1 || Math.abs(black[0] - black[1]) <= 1 ? "YES" : "NO");
    }
  }
}
