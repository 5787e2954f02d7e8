package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.hash.Hashing;
import com.google.common.hash.HashingOutputStream;
import com.google.common.io.MoreFiles;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * A file that a command is to make or replace. Every writer obeys one rule: a file that exists is
 * replaced only if the user has allowed that, and never while a match has locked it.
 *
 * <p>A command {@linkplain #claim claims} the file before its work, and {@linkplain #write writes}
 * it afterwards. A refusal is an {@link IllegalArgumentException}, and a failure of the disk an
 * {@link ExplainedException}.
 */
public final class OutputFile {
  private static final int MAX_LINKS = 40;

  /** What to write, which need not fit in memory. */
  public interface Content {
    /** Writes it all, and leaves the stream open. */
    void writeTo(OutputStream out) throws IOException;
  }

  private final Path path;
  private final boolean replace;

  private OutputFile(Path path, boolean replace) {
    this.path = path;
    this.replace = replace;
  }

  /**
   * Checks, as far as can be told beforehand, that a file may and can be written. Changes nothing.
   *
   * @param replace whether a file that exists may be replaced
   */
  public static OutputFile claim(Path path, boolean replace) {
    OutputFile output = new OutputFile(path, replace);
    try {
      output.checkReplaceable();
      Files.delete(Files.createFile(draftFor(target(path))));
    } catch (NoSuchFileException | AccessDeniedException e) {
      throw new IllegalArgumentException(UserFiles.cannotWrite(path, e), e);
    } catch (IOException e) {
      throw new ExplainedException(UserFiles.cannotWrite(path, e), e);
    }
    return output;
  }

  /** Returns whether a file already holds exactly this content. */
  public static boolean holds(Path file, Content content) {
    try (HashingOutputStream out =
        new HashingOutputStream(Hashing.sha256(), OutputStream.nullOutputStream())) {
      if (!Files.isRegularFile(file)) {
        return false;
      }
      content.writeTo(out);
      return out.hash().equals(MoreFiles.asByteSource(file).hash(Hashing.sha256()));
    } catch (IOException e) {
      throw new IllegalArgumentException(UserFiles.cannotRead(file, e), e);
    }
  }

  /** Refuses to write a file that is another of the command's files, under any name. */
  public static void checkDistinct(Path path, Path other) {
    try {
      checkArgument(
          !isSame(path, other),
          "will not write \"%s\": it is \"%s\", which this command also uses; name another file",
          path,
          other);
    } catch (IOException e) {
      throw new IllegalArgumentException(UserFiles.cannotWrite(path, e), e);
    }
  }

  /** Returns the file as the user named it. */
  public Path path() {
    return path;
  }

  /** Writes these bytes as {@link #write(Content)} does. */
  public void write(byte[] content) {
    write(out -> out.write(content));
  }

  /**
   * Makes the file or replaces it, if the rule still allows that. Whatever goes wrong, the file is
   * afterwards either as it was or complete. A link is followed, and permissions are kept.
   */
  public void write(Content content) {
    try {
      Path file = target(path);
      Path draft = draftFor(file);
      draft.toFile().deleteOnExit(); // Ctrl-C runs no finally block.
      try {
        writeDraft(draft, file, content);
        checkReplaceable();
        Files.move(draft, file, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new ExplainedException(UserFiles.cannotWrite(path, e), e);
    }
  }

  private void checkReplaceable() throws IOException {
    if (!Files.exists(path)) {
      return;
    }
    // Renaming over a file would get round these two checks.
    checkArgument(
        Files.isRegularFile(path), "cannot write \"%s\": it is a folder or a device", path);
    if (!Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    checkArgument(!isLocked(path), "will not replace \"%s\": it is in use by a match", path);
    checkArgument(replace, "\"%s\" exists; add --force to replace it, or name another file", path);
  }

  /** Returns whether two names lead to one file, which need not exist yet. */
  private static boolean isSame(Path one, Path other) throws IOException {
    if (Files.exists(one) && Files.exists(other)) {
      return Files.isSameFile(one, other);
    }
    return target(one)
        .toFile()
        .getCanonicalFile()
        .equals(target(other).toFile().getCanonicalFile());
  }

  private static boolean isLocked(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      try {
        return channel.tryLock(0, Long.MAX_VALUE, /* shared= */ true) == null;
      } catch (OverlappingFileLockException heldInThisJvm) {
        return true;
      } catch (IOException noLocksOnThisFileSystem) {
        return false;
      }
    }
  }

  /** Follows links, also to a file that does not exist yet. */
  private static Path target(Path name) throws IOException {
    Path file = name;
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      checkArgument(links < MAX_LINKS, "\"%s\" is a link that leads in a circle", name);
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    return file;
  }

  private static Path draftFor(Path file) {
    return file.resolveSibling(".ferdos-" + UUID.randomUUID() + ".tmp");
  }

  private static void writeDraft(Path draft, Path file, Content content) throws IOException {
    try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
      PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
      if (view != null && Files.exists(file)) {
        view.setPermissions(Files.getPosixFilePermissions(file));
      }
      OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
      content.writeTo(out);
      out.flush();
      channel.force(true);
    }
  }

  /** The file that {@code --report} names. */
  public static final class Report {
    /** Without it, Excel reads a CSV file in the computer's own character set. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final OutputFile file;
    private final boolean csv;

    /** Claims the file now, so that a refusal does not come after days of play. */
    public Report(Path path, boolean replace) {
      String extension = UserFiles.extension(path);
      checkArgument(
          List.of("html", "htm", "csv").contains(extension),
          "--report \"%s\" must end in .html or .csv",
          path);
      this.csv = extension.equals("csv");
      this.file = claim(path, replace);
    }

    /** Writes the table or the page, as the file's name asks. */
    public void write(Supplier<String> table, Supplier<String> page) {
      file.write((csv ? BYTE_ORDER_MARK + table.get() : page.get()).getBytes(UTF_8));
    }
  }
}
