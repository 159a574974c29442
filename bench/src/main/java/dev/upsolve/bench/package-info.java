/** Benchmarks: whole processes side by side, and the library under JMH. */
@NullMarked
package dev.upsolve.bench;

import org.jspecify.annotations.NullMarked;
