package dev.upsolve.judge.files;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.atomic.AtomicInteger;

/** A temporary folder. If its process is killed outright, the next one to be made clears it. */
public final class ScratchFolder implements Closeable {

  // Its owner holds a lock on this file. It sorts last, so it is the last to be deleted.
  private static final String LOCK = "~lock";

  private static final int PROBE_BYTES = 1 << 16;
  private static final int LARGEST_IN_MEMORY = 1 << 23;

  private final Path root;
  private final FileChannel lock;
  private final AtomicInteger names = new AtomicInteger();

  /** Makes a folder that only this user can enter, in the system's temporary folder. */
  public ScratchFolder() throws IOException {
    this(Path.of(System.getProperty("java.io.tmpdir")).toRealPath(), "upsolve-judge-");
  }

  /** Makes one in any folder, under a name that starts with {@code prefix}. */
  public ScratchFolder(Path parent, String prefix) throws IOException {
    String own = prefix + ProcessHandle.current().pid() + "-";
    root =
        Files.createDirectory(
            parent.resolve(own + System.nanoTime()),
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    Path unnamed = root.resolve("locking");
    lock = FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    lock.lock();
    Files.move(unnamed, root.resolve(LOCK));
    // Closing any channel to a file of our own would release our lock on it.
    File[] others =
        parent
            .toFile()
            .listFiles((folder, name) -> name.startsWith(prefix) && !name.startsWith(own));
    for (File other : others == null ? new File[0] : others) {
      clearIfAbandoned(other.toPath());
    }
  }

  private void clearIfAbandoned(Path other) {
    try {
      if (Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(root))) {
        try (FileChannel held = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
          if (held.tryLock() != null) {
            Folders.delete(other);
          }
        }
      }
    } catch (IOException | OverlappingFileLockException taken) {
      // It is being made, or another run is clearing it.
    }
  }

  /** Returns the folder. */
  public Path root() {
    return root;
  }

  /** Returns a path in it that has not been given out before. */
  public Path newPath(String purpose) {
    return root.resolve(purpose + "-" + names.incrementAndGet());
  }

  /** Makes an empty folder in it. */
  public Path newFolder(String purpose) throws IOException {
    return Files.createDirectory(newPath(purpose));
  }

  /** Returns a copy that lasts as long as this folder. */
  public Content keep(Content passing) throws IOException {
    return passing.size() <= LARGEST_IN_MEMORY
        ? Content.of(passing.bytes(0, LARGEST_IN_MEMORY))
        : Content.of(passing.saveAs(newPath("kept")));
  }

  /** Throws if the disk is full, which a program shows only by failing in some other way. */
  public void requireSpace() throws IOException {
    Path probe = newPath("probe");
    try {
      Files.write(probe, new byte[PROBE_BYTES]);
    } catch (IOException refused) {
      throw fullDisk();
    } finally {
      Files.deleteIfExists(probe);
    }
  }

  /** Returns the error for a full disk. */
  public MachineException fullDisk() {
    return new MachineException(
        "the disk of " + root.getParent() + " is full; free some space, or set TMPDIR");
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      Folders.delete(root);
    }
  }
}
