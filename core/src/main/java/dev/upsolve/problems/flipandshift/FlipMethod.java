package dev.upsolve.problems.flipandshift;

import dev.upsolve.problem.Effort;
import dev.upsolve.problem.Method;
import dev.upsolve.problem.Solver;

/** The one method of Flip and Shift. */
enum FlipMethod implements Method<Ring, Gathering> {
  PARITY;

  @Override
  public String id() {
    return "parity";
  }

  @Override
  public Solver<Ring, Gathering> solver() {
    return new ParitySolver();
  }

  @Override
  public Effort effort(Ring ring) {
    return Effort.SLIGHT;
  }
}
