/** Both turn games, which differ only in their scoring: how few turns can a player have won? */
@NullMarked
package dev.upsolve.problems.turngame;

import org.jspecify.annotations.NullMarked;
