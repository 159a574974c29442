package dev.upsolve.judge.problem;

/** Who vouches for an input. Each input carries this, and so does each step that shrinks it. */
public enum Trust {
  /** It is one of the problem's own tests. */
  GIVEN,
  /** The problem's generator printed it. */
  GENERATOR,
  /** It keeps to a format that was given. */
  FORMAT,
  /** The problem's validator has accepted it. */
  VALIDATOR,
  /** An earlier search saved it, perhaps with another reference or for another problem. */
  SAVED,
  /** Nobody; but it is a sample with a little changed, so it probably keeps the promises. */
  NEAR_A_SAMPLE,
  /** Nobody: it keeps only to a format that was inferred. */
  INFERRED;

  /** Whether nothing vouches for it, so that it may break a promise of the problem. */
  public boolean isGuess() {
    return this == NEAR_A_SAMPLE || this == INFERRED;
  }
}
