package dev.upsolve.oracle;

import static java.util.stream.Collectors.joining;

import dev.upsolve.problem.Witness;
import java.util.Scanner;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches over flips. */
final class RingOracle implements Oracle {
  @Override
  public Stream<String> inputs() {
    // A leading 1 bit gives the length: these are all rings of 3 to 11 disks.
    return IntStream.range(1 << 3, 1 << 12)
        .mapToObj(bits -> Integer.toBinaryString(bits).substring(1))
        .map(ring -> "1\n" + ring.length() + ring.replace("", " "));
  }

  @Override
  public String answer(Scanner input) {
    Function<String, Stream<String>> flips =
        ring -> IntStream.range(0, ring.length()).mapToObj(centre -> flip(ring, centre));
    return Oracle.reaches(read(input), flips, RingOracle::isGathered) ? "YES" : "NO";
  }

  @Override
  public String attained(Scanner input, Witness witness) {
    String ring = read(input);
    for (int centre : witness.row("flips")) {
      if (centre < 1 || centre > ring.length()) {
        return "illegal";
      }
      ring = flip(ring, centre - 1);
    }
    return isGathered(ring) ? "YES" : "illegal";
  }

  @Override
  public Set<String> impossible() {
    return Set.of("NO");
  }

  /** Reads the first ring. */
  private static String read(Scanner input) {
    input.nextInt();
    int length = input.nextInt();
    return input.tokens().limit(length).collect(joining());
  }

  private static boolean isGathered(String ring) {
    return (ring + ring).contains(ring.replace("0", ""));
  }

  private static String flip(String ring, int centre) {
    char[] disks = ring.toCharArray();
    int before = Math.floorMod(centre - 1, disks.length);
    int after = (centre + 1) % disks.length;
    disks[before] = ring.charAt(after);
    disks[after] = ring.charAt(before);
    return new String(disks);
  }
}
