/** Readers of problem packages, and of Polygon packages. */
@NullMarked
package dev.upsolve.judge.problem.load.packages;

import org.jspecify.annotations.NullMarked;
