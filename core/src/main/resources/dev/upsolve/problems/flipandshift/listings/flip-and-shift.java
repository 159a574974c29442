import java.util.Scanner;

// Flip and Shift: a flip swaps two disks that are two places apart.
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int rings = in.nextInt(); rings > 0; rings--) {
      int length = in.nextInt();
      // On an even ring no flip changes these two counts.
      int[] black = new int[2];
      for (int position = 0; position < length; position++) {
        black[position % 2] += in.nextInt();
      }
      // An odd ring can reach any arrangement. An arc needs the counts within 1.
      System.out.println(length % 2 == 1 || Math.abs(black[0] - black[1]) <= 1 ? "YES" : "NO");
    }
  }
}
