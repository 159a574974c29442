/** Submissions and problem packages, assembled from the library's own source. */
@NullMarked
package dev.upsolve.export;

import org.jspecify.annotations.NullMarked;
