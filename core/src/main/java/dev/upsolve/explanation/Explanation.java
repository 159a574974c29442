package dev.upsolve.explanation;

import java.util.List;

/** The reasoning on one input, from the idea to the answer. */
public record Explanation(String title, String subtitle, List<Step> steps) {}
