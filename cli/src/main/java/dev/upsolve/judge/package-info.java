/** Builds a user's solution, runs it against tests, and shrinks a failure. */
@NullMarked
package dev.upsolve.judge;

import org.jspecify.annotations.NullMarked;
