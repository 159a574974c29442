/** Branch Assignment: which groups of branches send their messages the least distance? */
@NullMarked
package dev.upsolve.problems.branchassignment;

import org.jspecify.annotations.NullMarked;
