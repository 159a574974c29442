import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long x = in.nextLong();
    long y = in.nextLong();
    int turns = (int) Math.sqrt(x + y);
    boolean[] won = new boolean[turns];
    long score = 0;
    int wins = 0;
    int fewest = -1;
    while ((long) turns * turns == x + y) {
      if (score == x && (fewest < 0 || wins < fewest)) {
        fewest = wins;
      }
      int turn = 0;
      for (; turn < turns && won[turn]; turn++) {
        won[turn] = false;
        score -= 2 * turn + 1;
        wins--;
      }
      if (turn == turns) {
        break;
      }
      won[turn] = true;
      score += 2 * turn + 1;
      wins++;
    }
    System.out.println(fewest);
  }
}
