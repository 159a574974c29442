/** Files, the shell and the Java parser, as the judge and the exports both need them. */
@NullMarked
package dev.upsolve.system;

import org.jspecify.annotations.NullMarked;
