package io.github.ferdos.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ferdos.app.cli.FerdosCommand;
import io.github.ferdos.app.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;

/**
 * Runs the ferdos command, and sees to it that the process ends with the truth in its exit code.
 */
public final class Main {
  // Made beforehand, because nothing can be made once a player has filled the heap.
  private static final Runtime RUNTIME = Runtime.getRuntime();
  private static final FileOutputStream ERR = new FileOutputStream(FileDescriptor.err);

  private Main() {}

  public static void main(String[] args) {
    String isolate =
        Arrays.asList(args).contains("match")
            ? "; with --isolate, a player that does this loses only its own game"
            : "";
    byte[] outOfMemory =
        line(
            "out of memory; give Java more with JAVA_OPTS=-Xmx8g or the like"
                + (isolate.isEmpty() ? "" : ". A player may have filled the heap" + isolate));
    RUNTIME.addShutdownHook(
        new Thread(() -> exitCaller().ifPresent(caller -> halt(line(caller + isolate)))));
    try {
      System.exit(FerdosCommand.run(Console.takeOver(), args));
    } catch (OutOfMemoryError e) {
      halt(outOfMemory);
    }
  }

  /** Says what called {@code System.exit}, unless this class did, or a signal ends the process. */
  private static Optional<String> exitCaller() {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(
            stack ->
                Arrays.stream(stack)
                    .dropWhile(frame -> !isExit(frame))
                    .filter(frame -> frame.getModuleName() == null)
                    .limit(1))
        .filter(frame -> !frame.getClassName().equals(Main.class.getName()))
        .map(
            frame ->
                "%s in \"%s\" called System.exit"
                    .formatted(frame.getClassName(), frame.getClassLoaderName()))
        .findAny();
  }

  private static boolean isExit(StackTraceElement frame) {
    return frame.getClassName().equals(Runtime.class.getName())
        && frame.getMethodName().equals("exit");
  }

  private static byte[] line(String message) {
    return (Console.errorLine(message) + System.lineSeparator()).getBytes(UTF_8);
  }

  /** Runs no shutdown hook. Outside engines and isolated players end when they find us gone. */
  private static void halt(byte[] message) {
    try {
      ERR.write(message);
    } catch (IOException ignored) {
      // The exit code still tells.
    } finally {
      RUNTIME.halt(1);
    }
  }
}
