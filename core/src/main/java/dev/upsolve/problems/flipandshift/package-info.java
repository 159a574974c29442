/** Flip and Shift: can flips gather the black disks of a ring? */
@NullMarked
package dev.upsolve.problems.flipandshift;

import org.jspecify.annotations.NullMarked;
