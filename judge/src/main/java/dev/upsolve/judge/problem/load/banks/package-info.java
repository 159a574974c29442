/**
 * The banks of testcase.ac and Library Checker, whose problems bring a reference and generators.
 */
@NullMarked
package dev.upsolve.judge.problem.load.banks;

import org.jspecify.annotations.NullMarked;
