package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The files that users name: their names, their content, and messages about their faults. */
public final class UserFiles {
  private static final int MAX_BYTES = 64 << 20;

  /** Java can spell a file's name only in the locale's character set. */
  private static final Charset LOCALE =
      Charset.forName(System.getProperty("sun.jnu.encoding", UTF_8.name()));

  private UserFiles() {}

  /**
   * Returns the path that a user typed.
   *
   * @throws IllegalArgumentException if the locale cannot spell it, or the folder it is relative to
   */
  public static Path path(String name) {
    Path path = Path.of(checkSpelling(name));
    if (!path.isAbsolute()) {
      checkSpelling(System.getProperty("user.dir"));
    }
    return path;
  }

  /** Returns what follows the last dot of a file's name, in lower case. */
  public static String extension(Path file) {
    return Ascii.toLowerCase(MoreFiles.getFileExtension(file));
  }

  /** Returns a name for the operating system, or throws if the locale cannot spell it. */
  public static String checkSpelling(String name) {
    checkArgument(
        System.getProperty("os.name").startsWith("Windows") || LOCALE.newEncoder().canEncode(name),
        "the name \"%s\" is not in the locale's character set, %s; choose a UTF-8 locale, such as"
            + " LC_ALL=C.UTF-8",
        name,
        LOCALE);
    return name;
  }

  public static String cannotRead(Path file, IOException failure) {
    return "cannot read \"" + file + "\": " + cause(failure);
  }

  public static String cannotWrite(Path file, IOException failure) {
    return "cannot write \"" + file + "\": " + cause(failure);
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

  /** Runs a check, and puts its place, such as a file and a line, before any refusal. */
  public static void at(String place, Runnable check) {
    try {
      check.run();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(place + ": " + e.getMessage(), e);
    }
  }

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
      throw new IllegalArgumentException(cannotRead(file, e), e);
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
      throw new IllegalArgumentException(cannotRead(file, e), e);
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
      return files.filter(file -> extension(file).equals(extension)).sorted().toList();
    } catch (IOException e) {
      throw new IllegalArgumentException(cannotRead(folder, e), e);
    }
  }
}
