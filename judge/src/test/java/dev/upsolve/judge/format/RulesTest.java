package dev.upsolve.judge.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.format.RuleCases.Case;
import dev.upsolve.judge.format.choice.Recipe;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.choice.Shape;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.shrink.Simplifier;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule against a check of its own. */
class RulesTest {
  static Stream<Case> cases() {
    return RuleCases.all();
  }

  private static List<String> inputs(Format format) throws FormatException {
    List<String> inputs = new ArrayList<>();
    for (int seed = 0; seed < 60; seed++) {
      inputs.add(
          format.generate(
              seed, new Scale(2 + seed / 4, Scale.Magnitude.values()[seed % 4], false)));
    }
    for (Shape shape : Shape.classics()) {
      inputs.add(format.generate(1, Recipe.of(shape, 1000)));
    }
    return inputs;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void allThatIsGeneratedOrProposedKeepsIt(Case rule) throws FormatException {
    Format format = rule.format();
    Random random = new Random(1);
    Set<String> proposals = new HashSet<>();
    List<String> inputs = inputs(format);
    for (String input : inputs) {
      for (Simplifier.Pass pass : format.passes(input)) {
        random
            .ints(pass.size() == 0 ? 0 : 6, 0, Math.max(1, pass.size()))
            .forEach(i -> pass.proposal().apply(i).ifPresent(proposals::add));
      }
    }
    assertThat(Set.copyOf(inputs))
        .hasSizeGreaterThan(20)
        .allMatch(rule.oracle())
        .allMatch(format::accepts);
    assertThat(proposals).hasSizeGreaterThan(20).allMatch(rule.oracle()).allMatch(format::accepts);
  }

  /** The inputs are made without the rule, or with it and one character copied over another. */
  @ParameterizedTest
  @MethodSource("cases")
  void itRefusesJustWhatBreaksIt(Case rule) throws FormatException {
    Format format = rule.format();
    Format frame = Format.parse(rule.frame().replace(';', '\n'));
    Random random = new Random(1);
    List<String> inputs = inputs(frame);
    for (String input : inputs(format)) {
      StringBuilder damaged = new StringBuilder(input);
      damaged.setCharAt(
          random.nextInt(input.length()), input.charAt(random.nextInt(input.length())));
      inputs.add(damaged.toString());
    }
    inputs.removeIf(input -> !frame.accepts(input));
    assertThat(inputs.stream().filter(format::accepts))
        .isNotEmpty()
        .hasSizeLessThan(inputs.size())
        .isEqualTo(inputs.stream().filter(rule.oracle()).toList());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aBugShrinksToItsLeastInput(Case rule) throws IOException {
    Format format = rule.format();
    List<String> failing = inputs(format).stream().filter(rule.bug()).distinct().toList();
    assertThat(failing).hasSizeGreaterThan(3);
    for (int i = 0; i < failing.size(); i += 3) {
      assertThat(Shrinking.of(failing.get(i), format, rule.bug()))
          .as(failing.get(i))
          .hasSize(rule.least().length() + 1);
    }
  }
}
