/** The catalog of problems. The typed entry points are under {@code dev.upsolve.problems}. */
@NullMarked
package dev.upsolve;

import org.jspecify.annotations.NullMarked;
