package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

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
    return read(file, open(file));
  }

  /** Reads what was {@linkplain #open opened}, as {@link #read(Path)} does. */
  public static byte[] read(Path file, ByteSource content) {
    try {
      checkSize(file, content.size());
      return content.read();
    } catch (IOException e) {
      throw new IllegalArgumentException(FileErrors.cannotRead(file, e), e);
    }
  }

  /**
   * Returns a file's content, to be read any number of times. What a running match adds later is no
   * part of it. A pipe can be read only once, so it is held in memory, and may have 64 MiB.
   */
  public static ByteSource open(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.isRegularFile(file)) {
        return MoreFiles.asByteSource(file).slice(0, Files.size(file));
      }
      byte[] content = in.readNBytes(MAX_BYTES + 1);
      checkSize(file, content.length);
      return ByteSource.wrap(content);
    } catch (IOException e) {
      throw new IllegalArgumentException(FileErrors.cannotRead(file, e), e);
    }
  }

  /** Returns content as text: UTF-8, unless a byte-order mark says that it is UTF-16. */
  public static String text(byte[] content) {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setByteArray(content)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      return new String(in.readAllBytes(), requireNonNullElse(in.getBOMCharsetName(), "UTF-8"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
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
