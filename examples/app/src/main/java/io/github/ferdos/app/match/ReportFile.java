package io.github.ferdos.app.match;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ferdos.ai.match.Reports;
import io.github.ferdos.app.io.FileNames;
import io.github.ferdos.app.io.OutputFile;
import io.github.ferdos.app.io.OutputFile.Guard;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;

/** The file that {@code --report} names. */
public final class ReportFile {
  /** Without it, Excel reads a CSV file in the computer's own character set. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private static final Guard TABLE =
      Guard.sameKind("a match's report", "\\W*rank\\W+player\\W+points");
  private static final Guard PAGE =
      Guard.sameKind("a match's report", "<!DOCTYPE html>.*<h2>Standings</h2>");

  private final OutputFile file;
  private final boolean csv;

  /** Claims the file now, so that a refusal does not come after days of play. */
  public ReportFile(Path path, BiFunction<Path, Guard, OutputFile> claim) {
    String extension = FileNames.extension(path);
    checkArgument(
        List.of("html", "htm", "csv").contains(extension),
        "--report \"%s\" must end in .html or .csv",
        path);
    this.csv = extension.equals("csv");
    this.file = claim.apply(path, csv ? TABLE : PAGE);
  }

  public void write(Summary summary) {
    String[] warnings = summary.warnings().toArray(String[]::new);
    String text =
        csv
            ? BYTE_ORDER_MARK + Reports.csv(summary.results())
            : Reports.html(summary.results(), summary.settings().title(), warnings);
    file.write(text.getBytes(UTF_8));
  }
}
