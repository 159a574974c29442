import java.util.Scanner;

/** Wrong on purpose: it wants the black arc to start at position 1. */
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int rings = in.nextInt(); rings > 0; rings--) {
      int length = in.nextInt();
      int[] black = new int[2];
      for (int position = 0; position < length; position++) {
        black[position % 2] += in.nextInt();
      }
      int surplus = black[0] - black[1];
      System.out.println(length % 2 == 1 || surplus == 0 || surplus == 1 ? "YES" : "NO");
    }
  }
}
