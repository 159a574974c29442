package dev.upsolve.judge.format.tree;

import java.util.Map;

/**
 * Says that every legal case within some ranges has been tried.
 *
 * @param letters those that a string was kept to, by its name, where it may have others
 */
public record Exhausted(long cases, Reach within, Map<String, String> letters) {}
