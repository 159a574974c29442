/** What each source knows of a problem, and which source decides where several know a part. */
@NullMarked
package dev.upsolve.judge.problem.load.parts;

import org.jspecify.annotations.NullMarked;
