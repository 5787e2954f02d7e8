package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import java.nio.charset.Charset;
import java.nio.file.Path;

/** The names that users give to files, which Java can spell only in the locale's character set. */
public final class FileNames {
  private static final Charset LOCALE =
      Charset.forName(System.getProperty("sun.jnu.encoding", UTF_8.name()));

  private FileNames() {}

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
}
