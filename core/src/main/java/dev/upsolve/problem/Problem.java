package dev.upsolve.problem;

import dev.upsolve.explanation.Language;
import dev.upsolve.explanation.Words;
import dev.upsolve.generation.Family;
import dev.upsolve.generation.Shrinker;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Everything that Upsolve knows about one problem.
 *
 * <p>Each part is made when it is asked for, so that solving loads nothing else.
 *
 * @param <I> one case, which gets one answer
 * @param <S> what a method finds for it
 */
public interface Problem<I, S extends Solution> {
  /** Returns the problem's name, titles and judge ids. */
  Names names();

  /** Returns the problem as it is set. */
  Statement statement();

  /** Returns its statement, hints and lessons in a language. */
  default Words words(Language language) {
    return Words.common(language).with(getClass(), name());
  }

  /** Returns a short right solution to learn from. The suffix is "cpp" or "java". */
  default String listing(String suffix) throws IOException {
    return Resources.text(this, "listings/" + name() + "." + suffix);
  }

  /** Returns the reader of its input. Its class has a public constructor with no parameters. */
  Format<I> format();

  /** Returns the reader for judge inputs, which also checks the rules that are not ranges. */
  default Format<I> judgeFormat() {
    return format();
  }

  /** Returns its methods. The first is the default, and takes every accepted input. */
  List<Method<I, S>> methods();

  /** Returns how its answers are backed. */
  Evidence<I, S> evidence();

  /** Returns the generators of its inputs. */
  List<Family> families();

  /** Returns its judge inputs described in the format language, by which they are shrunk. */
  default String inputFormat() throws IOException {
    return Resources.text(this, name() + ".fmt");
  }

  /** Returns further ways to shrink, for inputs with a structure that no format shows. */
  default Optional<Shrinker> shrinker() {
    return Optional.empty();
  }

  /** Returns solutions with the faults that people really make. */
  List<Mistake> mistakes();

  /** Returns how its methods are explained. */
  Explainer<I, S> explainer();

  /** Returns the name that commands take. */
  default String name() {
    return names().name();
  }

  /** Returns the method used when none is named. */
  default Method<I, S> defaultMethod() {
    return methods().get(0);
  }

  /** Throws {@link IllegalArgumentException} if a method would need over 10^10 steps or 1 GB. */
  default void requireAffordable(Method<I, S> method, I instance) {
    Effort effort = method.effort(instance);
    if (effort.isExcessive()) {
      throw new IllegalArgumentException(
          method.id() + " would need " + effort.excess() + "; use " + defaultMethod().id());
    }
  }
}
