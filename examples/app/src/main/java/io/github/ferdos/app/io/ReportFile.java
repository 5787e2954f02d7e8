package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** The file that {@code --report} names. */
public final class ReportFile {
  /** Without it, Excel reads a CSV file in the computer's own character set. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final OutputFile file;
  private final boolean csv;

  /** Claims the file now, so that a refusal does not come after days of play. */
  public ReportFile(Path path, boolean replace) {
    String extension = FileNames.extension(path);
    checkArgument(
        List.of("html", "htm", "csv").contains(extension),
        "--report \"%s\" must end in .html or .csv",
        path);
    this.csv = extension.equals("csv");
    this.file = OutputFile.claim(path, replace);
  }

  /** Writes the table or the page, as the file's name asks. */
  public void write(Supplier<String> table, Supplier<String> page) {
    file.write((csv ? BYTE_ORDER_MARK + table.get() : page.get()).getBytes(UTF_8));
  }
}
