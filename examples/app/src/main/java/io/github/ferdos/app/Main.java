package io.github.ferdos.app;

import io.github.ferdos.app.cli.FerdosCommand;
import io.github.ferdos.app.io.Console;

/** Runs the ferdos command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(FerdosCommand.run(Console.takeOver(), args));
  }
}
