package dev.upsolve.export;

import dev.upsolve.driver.Validation;
import dev.upsolve.input.InputException;
import dev.upsolve.input.Tokenizer;
import dev.upsolve.problem.Method;
import dev.upsolve.problem.Problem;
import java.io.IOException;
import java.util.List;

/** The stand-alone Java programs that Upsolve exports. */
public final class Programs {
  private static final String SUBMISSION =
      """
      public class Main {
        public static void main(String[] arguments) throws java.io.IOException {
          Tokenizer in = new Tokenizer(System.in);
          %1$s format = new %1$s();
          %2$s solver = new %2$s();
          StringBuilder answers = new StringBuilder();
          for (int left = format.readCount(in); left > 0; left--) {
            answers.append(solver.solve(format.read(in)).answer()).append('\\n');
          }
          System.out.print(answers);
        }
      }
      """;

  // 42 is the package format's code for a valid input.
  private static final String VALIDATOR =
      """
      public class Main {
        public static void main(String[] arguments) throws java.io.IOException {
          try {
            Validation.check(new %s(), System.in);
          } catch (InputException violation) {
            System.err.println(violation.in("input"));
            System.exit(43);
          }
          System.exit(42);
        }
      }
      """;

  private Programs() {}

  /** Returns one Java 11 file that reads a problem's input and answers it by a method. */
  public static String submission(Problem<?, ?> problem, Method<?, ?> method) throws IOException {
    Class<?> format = problem.format().getClass();
    Class<?> solver = method.solver().getClass();
    return Bundle.assemble(
        problem.names().title() + ", solved by the method " + method.id() + ".",
        SUBMISSION.formatted(format.getSimpleName(), solver.getSimpleName()),
        List.of(solver.getName(), format.getName(), Tokenizer.class.getName()));
  }

  /** Returns one Java 11 file that does what {@code upsolve validate} does. */
  static String validator(Problem<?, ?> problem) throws IOException {
    Class<?> format = problem.judgeFormat().getClass();
    return Bundle.assemble(
        "The input validator of " + problem.names().title() + ".",
        VALIDATOR.formatted(format.getSimpleName()),
        List.of(format.getName(), Validation.class.getName(), InputException.class.getName()));
  }
}
