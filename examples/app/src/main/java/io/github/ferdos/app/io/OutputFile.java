package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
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
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * A file that a command is to make or replace. Every writer obeys one rule: a file is replaced only
 * if it is none of the command's other files under any name, no match has locked it, and its
 * content is what the writer's {@link Guard} means to replace.
 *
 * <p>A command {@linkplain #claim claims} the file before its work, and {@linkplain #write writes}
 * it afterwards. A refusal is an {@link IllegalArgumentException}, and a failure of the disk an
 * {@link ExplainedException}.
 */
public final class OutputFile {
  private static final int MAX_LINKS = 40;

  /** Knows which content a writer may replace. */
  public interface Guard {
    /** Returns why a file that is not empty must stay, or nothing if it may be replaced. */
    Optional<String> objection(Path file) throws IOException;

    /**
     * Lets a file be replaced by another of its kind.
     *
     * @param kind such as "a PNG picture"
     * @param beginning a regular expression for the start of such a file, a character for each byte
     */
    static Guard sameKind(String kind, String beginning) {
      Pattern pattern = Pattern.compile(beginning, Pattern.DOTALL);
      return file -> {
        try (InputStream in = Files.newInputStream(file)) {
          return pattern.matcher(new String(in.readNBytes(1 << 20), ISO_8859_1)).lookingAt()
              ? Optional.empty()
              : Optional.of("it holds something other than " + kind);
        }
      };
    }
  }

  /** What to write, which need not fit in memory. */
  public interface Content {
    /** Writes it all, and leaves the stream open. */
    void writeTo(OutputStream out) throws IOException;
  }

  private final Path path;
  private final List<Path> others;
  private final Guard guard;

  private OutputFile(Path path, List<Path> others, Guard guard) {
    this.path = path;
    this.others = List.copyOf(others);
    this.guard = guard;
  }

  /**
   * Checks, as far as can be told beforehand, that a file may and can be written. Changes nothing.
   *
   * @param others the other files that the command reads or writes
   */
  public static OutputFile claim(Path path, List<Path> others, Guard guard) {
    OutputFile output = new OutputFile(path, others, guard);
    try {
      output.checkReplaceable();
      Files.delete(Files.createFile(draftFor(target(path))));
    } catch (NoSuchFileException | AccessDeniedException e) {
      throw new IllegalArgumentException(FileErrors.cannotWrite(path, e), e);
    } catch (IOException e) {
      throw new ExplainedException(FileErrors.cannotWrite(path, e), e);
    }
    return output;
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
      throw new ExplainedException(FileErrors.cannotWrite(path, e), e);
    }
  }

  private void checkReplaceable() throws IOException {
    for (Path other : others) {
      if (isSame(path, other)) {
        throw refusal("it is \"%s\", which this command also uses".formatted(other));
      }
    }
    if (!Files.exists(path)) {
      return;
    }
    // Renaming over a file would get round these two checks.
    checkArgument(
        Files.isRegularFile(path), "cannot write \"%s\": it is a folder or a device", path);
    if (!Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    if (isLocked(path)) {
      throw refusal("it is in use by a match");
    }
    Optional<String> objection = Files.size(path) == 0 ? Optional.empty() : guard.objection(path);
    if (objection.isPresent()) {
      throw refusal(objection.get());
    }
  }

  private IllegalArgumentException refusal(String why) {
    return new IllegalArgumentException(
        "will not replace \"%s\": %s; name another file".formatted(path, why));
  }

  /** Returns whether two names lead to one file, which need not exist yet. */
  static boolean isSame(Path one, Path other) throws IOException {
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
}
