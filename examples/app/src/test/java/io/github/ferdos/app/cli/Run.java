package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.ferdos.app.io.Console;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command, in this JVM. */
public record Run(int exit, String out, String err) {
  /** Runs a command line whose arguments are separated by single spaces, and then these. */
  public static Run of(String line, Object... more) {
    return withInput(
        "",
        Stream.concat(Stream.of(line.split(" ", -1)), Stream.of(more).map(String::valueOf))
            .toArray(String[]::new));
  }

  public static Run withInput(String input, String... args) {
    return run(input, false, args);
  }

  /** Runs a command for a person who watches standard error. */
  public static Run atATerminal(String... args) {
    return run("", true, args);
  }

  private static Run run(String input, boolean progress, String[] args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Console console =
        new Console(
            new BufferedReader(new StringReader(input)),
            new PrintWriter(out, true),
            new PrintWriter(err, true),
            false,
            progress);
    return new Run(FerdosCommand.run(console, args), out.toString(), err.toString());
  }

  public List<JsonObject> json() {
    assertThat(exit).as(err).isZero();
    return out.lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }

  /** Asserts that the run was refused as bad input, in one line with all of these words. */
  public void assertRefused(String... words) {
    assertThat(exit).as(err).isEqualTo(2);
    assertThat(err).hasLineCount(1).contains(words).doesNotContain("Exception");
  }
}
