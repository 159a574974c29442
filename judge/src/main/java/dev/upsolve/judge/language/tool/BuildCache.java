package dev.upsolve.judge.language.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Digest;
import dev.upsolve.judge.files.Folders;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * What is slow to build and the same from run to run. Each entry is a folder, and the launcher's
 * start-up archives are entries too. Anything here may be lost or damaged, at the cost of time.
 */
public record BuildCache(Path root, long mostBytes) {
  /** Builds an entry. */
  public interface Filler {
    void fill(Path folder) throws IOException;
  }

  // Lists the files without which an entry is of no use: its compiler, or its installation.
  private static final String OWNERS = "owners";

  // Written last. It lists each file's size and time, and its own time is that of the last use.
  private static final String STAMP = "stamp";

  private static final String NOTE = "note";

  // What one build of the judge took for a legal input, the next may know better about.
  private static final Path JUDGE = Folders.holding(BuildCache.class);

  private static final Duration LONGEST_WITHOUT_OWNER = Duration.ofDays(1);

  // A file lock keeps out other processes, but not other threads.
  private static final Map<Path, Object> IN_USE = new ConcurrentHashMap<>();

  /** Returns the user's cache, of at most 1 GB. */
  public static BuildCache standard() {
    Path caches = Folders.ofUser("XDG_CACHE_HOME", ".cache");
    return new BuildCache(caches.resolve("upsolve").toAbsolutePath(), 1_000_000_000);
  }

  /** Returns the note that this build of the judge kept under a key, unless it has been lost. */
  public Optional<String> note(String key) {
    return note(JUDGE, key);
  }

  /** Replaces that note, if the cache can be written to. */
  public void keepNote(String key, String text) {
    keepNote(JUDGE, key, text);
  }

  /** Returns the note that this build of the judge kept about a file, unless it has been lost. */
  public Optional<String> note(Path about, String key) {
    try {
      return Optional.of(Files.readString(noteFolder(about, key).resolve(NOTE)));
    } catch (IOException lost) {
      return Optional.empty();
    }
  }

  /** Replaces that note, if the cache can be written to. It is dropped once the file is gone. */
  public void keepNote(Path about, String key, String text) {
    try {
      Path folder = Files.createDirectories(noteFolder(about, key));
      Files.writeString(folder.resolve(OWNERS), about.toAbsolutePath() + "\n");
      Files.move(
          Files.writeString(Files.createTempFile(folder, NOTE, ""), text),
          folder.resolve(NOTE),
          StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException unusable) {
      // All that is lost is the time to find it again.
    }
  }

  private Path noteFolder(Path about, String key) throws IOException {
    String whole = List.of(describe(JUDGE), about.toAbsolutePath().normalize(), key).toString();
    return root.resolve("note-" + Long.toHexString(Digest.of(whole)));
  }

  /** Returns the folder of what a tool makes of a recipe, or nothing if it cannot be cached. */
  public Optional<Path> entry(Tool tool, String recipe, Filler filler) {
    try {
      Path owner = tool.file();
      String key = List.of(tool.words(), describe(owner), recipe).toString();
      Path folder = root.resolve("built-" + Long.toHexString(Digest.of(key)));
      synchronized (IN_USE.computeIfAbsent(folder, unused -> new Object())) {
        if (!isSound(folder)) {
          rebuild(folder, owner, filler);
        }
      }
      Files.setLastModifiedTime(folder.resolve(STAMP), FileTime.from(Instant.now()));
      return Optional.of(folder);
    } catch (IOException | UncheckedIOException unusable) {
      return Optional.empty();
    }
  }

  private void rebuild(Path folder, Path owner, Filler filler) throws IOException {
    Path owners = Files.createDirectories(folder).resolve(OWNERS);
    try (FileChannel lock =
        FileChannel.open(owners, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      lock.lock();
      if (isSound(folder)) {
        return;
      }
      lock.truncate(0).write(UTF_8.encode(owner + "\n"));
      empty(folder);
      try {
        filler.fill(folder);
        Files.writeString(folder.resolve(STAMP), contents(folder));
      } catch (IOException unfinished) {
        // On a full disk, half an entry would take the space that the run itself needs.
        empty(folder);
        throw unfinished;
      }
    }
    tidy();
  }

  private static void empty(Path folder) throws IOException {
    for (Path file : Folders.list(folder)) {
      if (!file.endsWith(OWNERS)) {
        Folders.delete(file);
      }
    }
  }

  private static boolean isSound(Path folder) throws IOException {
    Path stamp = folder.resolve(STAMP);
    return Files.isRegularFile(stamp) && Content.of(stamp).text().equals(contents(folder));
  }

  private static String contents(Path folder) throws IOException {
    StringBuilder listing = new StringBuilder();
    for (Path file : Folders.files(folder)) {
      if (!file.endsWith(STAMP) && !file.endsWith(OWNERS)) {
        listing.append(describe(file)).append('\n');
      }
    }
    return listing.toString();
  }

  private static String describe(Path file) throws IOException {
    return file
        + " "
        + Files.size(file)
        + " "
        + Files.getLastModifiedTime(file).to(TimeUnit.NANOSECONDS);
  }

  /** Drops what has lost its owner, and then the least recently used until the rest fits. */
  public void tidy() throws IOException {
    List<Path> entries = new ArrayList<>(Folders.list(root));
    Map<Path, Long> lastUses = new HashMap<>();
    for (Path entry : entries) {
      File stamp = entry.resolve(STAMP).toFile();
      long used = isInUse(entry) ? Long.MAX_VALUE : stamp.lastModified();
      lastUses.put(entry, Math.max(used, entry.toFile().lastModified()));
    }
    entries.sort(Comparator.comparing(lastUses::get, Comparator.reverseOrder()));
    long bytes = 0;
    for (Path entry : entries) {
      long own = Folders.files(entry).stream().mapToLong(file -> file.toFile().length()).sum();
      if (!isInUse(entry) && (bytes + own > mostBytes || isOrphan(entry))) {
        Folders.delete(entry);
      } else {
        bytes += own;
      }
    }
  }

  private static boolean isInUse(Path entry) {
    return IN_USE.containsKey(entry) || System.getProperty("java.class.path").contains(entry + "/");
  }

  private static boolean isOrphan(Path entry) throws IOException {
    Path owners = entry.resolve(OWNERS);
    return Files.isRegularFile(owners)
        ? Content.of(owners).text().lines().anyMatch(owner -> !new File(owner).exists())
        : Files.getLastModifiedTime(entry)
            .toInstant()
            .plus(LONGEST_WITHOUT_OWNER)
            .isBefore(Instant.now());
  }
}
