/** The rules about the corners of a polygon. */
@NullMarked
package dev.upsolve.judge.format.rules.polygon;

import org.jspecify.annotations.NullMarked;
