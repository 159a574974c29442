package dev.upsolve.judge.search.inputs;

import dev.upsolve.judge.files.Digest;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The inputs that a search has made, so that none is run twice. Thread-safe. */
public final class SeenInputs {
  private final Map<Long, Optional<Fate>> fates = new ConcurrentHashMap<>();

  /** Takes an input, and returns whether it is new. */
  boolean add(String text) {
    return fates.putIfAbsent(Digest.of(text), Optional.empty()) == null;
  }

  void settle(String text, Fate fate) {
    fates.put(Digest.of(text), Optional.of(fate));
  }

  Optional<Fate> fateOf(String text) {
    return fates.getOrDefault(Digest.of(text), Optional.empty());
  }

  boolean isEmpty() {
    return fates.isEmpty();
  }
}
