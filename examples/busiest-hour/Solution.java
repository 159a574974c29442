import dev.upsolve.technique.RangeAddMaxTree;
import java.util.Scanner;

/** Reads n bookings, each "from to guests", and prints the first of the day's busiest hours. */
public class Solution {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    RangeAddMaxTree guests = new RangeAddMaxTree(24);
    for (int left = in.nextInt(); left > 0; left--) {
      guests.add(in.nextInt(), in.nextInt(), in.nextInt());
    }
    System.out.println(guests.indexOfMax());
  }
}
