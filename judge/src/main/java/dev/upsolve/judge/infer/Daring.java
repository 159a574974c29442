package dev.upsolve.judge.infer;

import java.math.BigDecimal;

/** How far bounds go beyond the values that the samples have. */
enum Daring {
  AS_SEEN,
  /** A count may fall to 2, and a length or a number of cases to 1. */
  FEWER_ITEMS,
  /** Any value may fall to 2, and rise as far as its number of digits allows. */
  ROUNDED,
  /** The same down to 1, which more problems forbid. */
  DOWN_TO_ONE,
  /** For when a validator has the last word. */
  DOWN_TO_ZERO;

  private static final BigDecimal TWO = BigDecimal.valueOf(2);

  /** Bounds whatever has no bounds yet. A value that never varies is taken to be fixed. */
  void bound(Draft draft) {
    for (Variable variable : draft.layout.variables) {
      boolean isFixed =
          variable.column.count >= SampleRules.TELLING
              && variable.least().compareTo(variable.greatest()) == 0;
      Daring daring = isFixed && this != DOWN_TO_ZERO ? AS_SEEN : this;
      BigDecimal low = variable.least().min(daring.floor(variable, draft.layout));
      BigDecimal high =
          daring == ROUNDED || daring == DOWN_TO_ONE ? roundedUp(variable) : variable.greatest();
      draft.lows.putIfAbsent(variable, new Draft.Limit(low.toPlainString(), Rule.Origin.SAMPLES));
      draft.highs.putIfAbsent(variable, new Draft.Limit(high.toPlainString(), Rule.Origin.SAMPLES));
    }
  }

  private BigDecimal floor(Variable variable, Layout layout) {
    return switch (this) {
      case AS_SEEN -> variable.least();
      case FEWER_ITEMS ->
          variable.isText || layout.countsCases(variable)
              ? BigDecimal.ONE
              : variable.counts ? TWO : variable.least();
      case ROUNDED -> variable.isCode() ? variable.least() : TWO;
      case DOWN_TO_ONE -> variable.isCode() ? variable.least() : BigDecimal.ONE;
      case DOWN_TO_ZERO -> variable.isText ? BigDecimal.ONE : BigDecimal.ZERO;
    };
  }

  private static BigDecimal roundedUp(Variable variable) {
    BigDecimal high = variable.greatest();
    if (variable.isCode() || !variable.joiner.isEmpty() || high.signum() <= 0) {
      return high;
    }
    return high.max(
        BigDecimal.TEN.pow(high.toBigInteger().toString().length()).subtract(BigDecimal.ONE));
  }
}
