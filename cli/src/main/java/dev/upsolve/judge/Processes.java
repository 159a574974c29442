package dev.upsolve.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Starts processes so that they, and all that they start, can be found again.
 *
 * <p>An orphan has no parent to be found by, so each family also carries a mark in its environment,
 * which Linux shows in {@code /proc}. Elsewhere only living parents' descendants are found.
 */
final class Processes implements AutoCloseable {
  private static final String MARK = "UPSOLVE_RUN";
  private static final File PROC = new File("/proc");
  private static final int MOST_SWEEPS = 100;

  private final String owner;
  private final Set<String> bystanders = Set.copyOf(procEntries());
  private final Set<Family> running = ConcurrentHashMap.newKeySet();
  private final AtomicLong started = new AtomicLong();

  // Many may start at once, but none while, or after, all are being killed.
  private final ReadWriteLock gate = new ReentrantReadWriteLock();
  private boolean closed;

  /** {@code owner} tells these processes from those of any other judge. */
  Processes(String owner) {
    this.owner = owner;
  }

  Family start(ProcessBuilder builder) throws IOException {
    String mark = owner + "/" + started.incrementAndGet() + ";";
    builder.environment().put(MARK, mark);
    gate.readLock().lock();
    try {
      if (closed) {
        throw new InterruptedIOException("the judge has stopped");
      }
      Family family = new Family(builder.start(), mark);
      running.add(family);
      return family;
    } finally {
      gate.readLock().unlock();
    }
  }

  @Override
  public void close() {
    gate.writeLock().lock();
    try {
      closed = true;
    } finally {
      gate.writeLock().unlock();
    }
    running.forEach(Family::close);
    killMarked(owner + "/");
  }

  private void killMarked(String markPrefix) {
    List<String> found = marked(markPrefix);
    for (int sweep = 0; !found.isEmpty() && sweep < MOST_SWEEPS; sweep++) {
      found.forEach(
          pid -> ProcessHandle.of(Long.parseLong(pid)).ifPresent(ProcessHandle::destroyForcibly));
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
      found = marked(markPrefix);
    }
  }

  private List<String> marked(String markPrefix) {
    String wanted = MARK + "=" + markPrefix;
    return procEntries().stream()
        .filter(pid -> !bystanders.contains(pid) && read(pid, "environ").contains(wanted))
        .toList();
  }

  private static List<String> procEntries() {
    String[] entries = PROC.list();
    return entries == null ? List.of() : Arrays.asList(entries);
  }

  /** Returns one of a process's files, or nothing if it has ended or is not ours. */
  private static String read(String pid, String name) {
    try (InputStream in = new FileInputStream(new File(PROC, pid + "/" + name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException gone) {
      return "";
    }
  }

  /** Returns a figure such as "VmHWM: 3400 kB", or 0 if the status has none. */
  private static long kilobytes(String status, String key) {
    int at = status.indexOf(key);
    return at < 0
        ? 0
        : Long.parseLong(status.substring(at + key.length(), status.indexOf("kB", at)).strip());
  }

  /** A process and all that it has started. Closing it kills them. */
  final class Family implements AutoCloseable {
    private final Process process;
    private final String mark;

    private Family(Process process, String mark) {
      this.process = process;
      this.mark = mark;
    }

    Process process() {
      return process;
    }

    /** Returns the first process's peak resident size so far, or 0 if it cannot be seen. */
    long ownPeakKb() {
      return kilobytes(read(Long.toString(process.pid()), "status"), "\nVmHWM:");
    }

    /** Returns the largest member's peak, or what all hold now if that is more. It is slower. */
    long familyPeakKb() {
      long largest = 0;
      long together = 0;
      for (String pid : marked(mark)) {
        String status = read(pid, "status");
        largest = Math.max(largest, kilobytes(status, "\nVmHWM:"));
        together += kilobytes(status, "\nVmRSS:");
      }
      return Math.max(largest, together);
    }

    @Override
    public void close() {
      if (process.isAlive()) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
      }
      killMarked(mark);
      running.remove(this);
    }
  }
}
