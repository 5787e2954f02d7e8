package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads the files that users name. */
public final class InputFiles {
  private static final int MAX_BYTES = 64 << 20;

  private InputFiles() {}

  /**
   * Returns a file's content.
   *
   * @throws IllegalArgumentException if it cannot be read, or is larger than 64 MiB
   */
  public static byte[] read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      checkSize(file, Files.size(file));
      // A pipe has no size until it has been read.
      byte[] content =
          Files.isRegularFile(file) ? Files.readAllBytes(file) : in.readNBytes(MAX_BYTES + 1);
      checkSize(file, content.length);
      return content;
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read \"" + file + "\": " + cause(e), e);
    }
  }

  private static void checkSize(Path file, long bytes) {
    checkArgument(
        bytes <= MAX_BYTES, "cannot read \"%s\": it is larger than %s MiB", file, MAX_BYTES >> 20);
  }

  /** Returns why a file could not be used, in plain words. */
  public static String cause(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    return String.valueOf(
        failure instanceof FileSystemException e && e.getReason() != null
            ? e.getReason()
            : failure.getMessage());
  }
}
