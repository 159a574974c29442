package dev.upsolve.explanation;

import java.util.List;

/** One headed part of an explanation. */
public record Step(String heading, List<Block> blocks) {}
