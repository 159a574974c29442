/** What every problem provides, so that the commands need to know no particular one. */
@NullMarked
package dev.upsolve.problem;

import org.jspecify.annotations.NullMarked;
