/** The command: arguments and streams in, an exit code out. */
@NullMarked
package dev.upsolve.cli;

import org.jspecify.annotations.NullMarked;
