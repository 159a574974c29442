package dev.upsolve.explanation;

import java.util.List;

/**
 * The reasoning on one input, from the question to the answer.
 *
 * @param words those of its language, for whatever shows it
 */
public record Explanation(String title, String subtitle, List<Step> steps, Words words) {}
