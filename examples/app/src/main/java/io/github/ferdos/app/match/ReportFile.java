package io.github.ferdos.app.match;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ferdos.ai.match.Reports;
import io.github.ferdos.app.io.FileNames;
import io.github.ferdos.app.io.OutputFiles;
import java.nio.file.Path;
import java.util.List;

/** The file that {@code --report} names. */
public final class ReportFile {
  /** Without it, Excel reads a CSV file in the computer's own character set. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final Path path;
  private final String extension;

  /** Refuses a file that cannot be written now, so that it is not found out after days of play. */
  public ReportFile(Path path) {
    this.path = path;
    this.extension = FileNames.extension(path);
    checkArgument(
        List.of("html", "htm", "csv").contains(extension),
        "--report \"%s\" must end in .html or .csv",
        path);
    OutputFiles.checkWritable(path);
  }

  public void write(Summary summary) {
    String[] warnings = summary.warnings().toArray(String[]::new);
    String text =
        extension.equals("csv")
            ? BYTE_ORDER_MARK + Reports.csv(summary.results())
            : Reports.html(summary.results(), summary.settings().title(), warnings);
    OutputFiles.write(path, text.getBytes(UTF_8));
  }
}
