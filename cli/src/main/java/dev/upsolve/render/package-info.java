/** Turns problems, explanations and reports into text and HTML. */
@NullMarked
package dev.upsolve.render;

import org.jspecify.annotations.NullMarked;
