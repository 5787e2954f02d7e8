package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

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
      throw new IllegalArgumentException(FileErrors.cannotRead(file, e), e);
    }
  }

  private static void checkSize(Path file, long bytes) {
    checkArgument(
        bytes <= MAX_BYTES, "cannot read \"%s\": it is larger than %s MiB", file, MAX_BYTES >> 20);
  }

  /**
   * Returns what a folder holds with this extension, in the order of the names.
   *
   * @throws IllegalArgumentException if it cannot be read
   */
  public static List<Path> list(Path folder, String extension) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> FileNames.extension(file).equals(extension)).sorted().toList();
    } catch (IOException e) {
      throw new IllegalArgumentException(FileErrors.cannotRead(folder, e), e);
    }
  }
}
