/** Explanations as plain data: steps, tables and figures, with nothing about how they are drawn. */
@NullMarked
package dev.upsolve.explanation;

import org.jspecify.annotations.NullMarked;
