package dev.upsolve.judge.infer.layout;

import dev.upsolve.judge.format.tree.Name;
import org.jspecify.annotations.Nullable;

/** The values read so far, the latest first. The search branches often, so branches share them. */
record Counts(@Nullable Name name, long value, @Nullable Counts earlier) {
  static final Counts NONE = new Counts(null, -1, null);

  Counts with(Name next, long count) {
    return new Counts(next, count, this);
  }

  /** Returns -1 for a name that has no value. */
  long of(Name wanted) {
    return earlier == null || wanted.equals(name) ? value : earlier.of(wanted);
  }
}
