/** White Lines: where does one white square free the most rows and columns? */
@NullMarked
package dev.upsolve.problems.whitelines;

import org.jspecify.annotations.NullMarked;
