import java.util.Scanner;

/** Wrong on purpose: its counts carry over from one ring to the next. */
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] black = new int[2];
    for (int rings = in.nextInt(); rings > 0; rings--) {
      int length = in.nextInt();
      for (int position = 0; position < length; position++) {
        black[position % 2] += in.nextInt();
      }
      System.out.println(length % 2 == 1 || Math.abs(black[0] - black[1]) <= 1 ? "YES" : "NO");
    }
  }
}
