/** Stone Groups: can doubling moves make three piles equal? */
@NullMarked
package dev.upsolve.problems.stonegroups;

import org.jspecify.annotations.NullMarked;
