package io.github.ferdos.app.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes the files that users name. */
public final class OutputFiles {
  private OutputFiles() {}

  /**
   * Makes a file or replaces it. Whatever goes wrong, the file is afterwards either as it was or
   * complete. A link is followed, and a replaced file keeps its permissions.
   *
   * @throws IllegalArgumentException if it cannot be written
   */
  public static void write(Path file, byte[] content) {
    try {
      replace(target(file), content);
    } catch (IOException e) {
      throw new IllegalArgumentException(FileErrors.cannotWrite(file, e), e);
    }
  }

  /**
   * Checks, as far as can be told beforehand, that a file can be {@linkplain #write written}.
   *
   * @throws IllegalArgumentException if it cannot
   */
  public static void checkWritable(Path file) {
    try {
      Files.delete(Files.createFile(draftFor(target(file))));
    } catch (IOException e) {
      throw new IllegalArgumentException(FileErrors.cannotWrite(file, e), e);
    }
  }

  private static Path draftFor(Path file) {
    return file.resolveSibling(".ferdos-" + UUID.randomUUID() + ".tmp");
  }

  /** Follows a link. Renaming over a file would get round both of these checks. */
  private static Path target(Path name) throws IOException {
    if (!Files.exists(name)) {
      return name;
    }
    Path file = name.toRealPath();
    if (!Files.isRegularFile(file)) {
      throw new FileSystemException(null, null, "it is a folder or a device, not a file");
    }
    if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    return file;
  }

  private static void replace(Path file, byte[] content) throws IOException {
    Path draft = draftFor(file);
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        PosixFileAttributeView view =
            Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view != null && Files.exists(file)) {
          view.setPermissions(Files.getPosixFilePermissions(file));
        }
        for (ByteBuffer rest = ByteBuffer.wrap(content); rest.hasRemaining(); ) {
          channel.write(rest);
        }
        channel.force(true);
      }
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
