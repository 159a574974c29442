package dev.upsolve.judge.language.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildCacheTest {
  @TempDir Path folder;
  private int builds;

  private Path entry(BuildCache cache, Path compiler, String recipe) {
    return cache
        .entry(
            Tool.of(compiler),
            recipe,
            into -> {
              builds++;
              Files.writeString(into.resolve("built"), "x".repeat(1000));
            })
        .orElseThrow();
  }

  @Test
  void anEntryIsBuiltAgainOnlyIfItIsDamagedOrItsCompilerChanges() throws IOException {
    BuildCache cache = new BuildCache(folder.resolve("cache"), 1 << 20);
    Path compiler = Files.writeString(folder.resolve("cc"), "1");
    entry(cache, compiler, "a");
    Path built = entry(cache, compiler, "a").resolve("built");
    assertThat(builds).isEqualTo(1);
    Files.writeString(built, "cut");
    assertThat(entry(cache, compiler, "a").resolve("built")).hasSize(1000);
    entry(cache, Files.writeString(compiler, "22"), "a");
    assertThat(builds).isEqualTo(3);
  }

  @Test
  void aNoteLastsOnlyAsLongAsTheBuildThatKeptIt() throws IOException {
    BuildCache cache = new BuildCache(folder.resolve("cache"), 1 << 20);
    cache.keepNote(folder, "failures", "3 4");
    assertThat(cache.note(folder, "failures")).contains("3 4");
    Path judge = Folders.holding(BuildCache.class);
    FileTime built = Files.getLastModifiedTime(judge);
    try {
      Files.setLastModifiedTime(judge, FileTime.from(built.toInstant().plusSeconds(1)));
      assertThat(cache.note(folder, "failures")).isEmpty();
    } finally {
      Files.setLastModifiedTime(judge, built);
    }
  }

  private Path leftByAnother(String name, Path owner, int daysAgo) throws IOException {
    Path entry = Files.createDirectories(folder.resolve("cache").resolve(name));
    Files.writeString(entry.resolve("owners"), owner + "\n");
    Files.writeString(entry.resolve("built"), "x".repeat(1000));
    return Files.setLastModifiedTime(
        entry, FileTime.from(Instant.now().minus(Duration.ofDays(daysAgo))));
  }

  @Test
  void orphansAndTheLeastRecentlyUsedAreDropped() throws IOException {
    leftByAnother("orphan", folder.resolve("removed"), 0);
    leftByAnother("old", folder, 9);
    Path recent = leftByAnother("recent", folder, 1);
    BuildCache cache = new BuildCache(folder.resolve("cache"), 3000);
    Path added = entry(cache, Files.writeString(folder.resolve("cc"), "1"), "a");
    assertThat(Folders.list(cache.root())).containsExactlyInAnyOrder(added, recent);
  }

  @Test
  void aCacheThatCannotBeWrittenGivesNothing() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "");
    assertThat(new BuildCache(file, 3000).entry(Tool.of(file), "a", into -> builds++)).isEmpty();
  }
}
