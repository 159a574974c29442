import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int sum = in.nextInt() + in.nextInt() + in.nextInt();
    System.out.println(sum % 3 == 0 ? 1 : 0);
  }
}
