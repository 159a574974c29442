package dev.upsolve.judge.search.inputs;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Where generated inputs come from. Only a {@link Schedule} calls it, under that one's lock; but a
 * draw is made outside it, by the thread that will run the input.
 */
public interface InputSource {
  /** An input that has been chosen, and may take long to make. */
  interface Draw {
    /** This turn gives no input. */
    Draw NOTHING = Optional::empty;

    Optional<Input> make() throws IOException;
  }

  /** Chooses the next. */
  Draw next() throws IOException;

  /** Is told what became of one of its inputs. */
  default void observe(Input input, Observation observation) throws IOException {}

  /** Whether it seems to have given every input that it can. */
  boolean isExhausted();

  /** Returns how many inputs it has failed to make. */
  default int failures() {
    return 0;
  }

  /** Returns what else it has left out, a sentence each. */
  default List<String> caveats() {
    return List.of();
  }
}
