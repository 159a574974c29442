/** General algorithms that know no problem. Indices start at 0 and ranges are half-open. */
@NullMarked
package dev.upsolve.technique;

import org.jspecify.annotations.NullMarked;
