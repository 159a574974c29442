/** The tokenizer that reads every problem's input, and its errors. */
@NullMarked
package dev.upsolve.input;

import org.jspecify.annotations.NullMarked;
