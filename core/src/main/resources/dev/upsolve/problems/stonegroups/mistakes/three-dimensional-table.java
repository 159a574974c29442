import java.util.Scanner;

public class Main {
  static boolean[][][] seen;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int a = in.nextInt();
    int b = in.nextInt();
    int c = in.nextInt();
    int sum = a + b + c;
    seen = new boolean[sum][sum][sum];
    visit(a, b, c);
    System.out.println(sum % 3 == 0 && seen[sum / 3][sum / 3][sum / 3] ? 1 : 0);
  }

  static void visit(int a, int b, int c) {
    if (!seen[a][b][c]) {
      seen[a][b][c] = true;
      int[] piles = {a, b, c};
      for (int i = 0; i < 3; i++) {
        int x = piles[i];
        int y = piles[(i + 1) % 3];
        if (x != y) {
          visit(2 * Math.min(x, y), Math.abs(x - y), piles[(i + 2) % 3]);
        }
      }
    }
  }
}
