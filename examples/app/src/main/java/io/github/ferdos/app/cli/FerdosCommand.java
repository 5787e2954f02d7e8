package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.base.Throwables;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.ai.match.Sprt;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.app.match.MatchSettings.Shard;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Size;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The top command, and the one place where a failure becomes a message and an exit code. Commands
 * report bad input by throwing {@link IllegalArgumentException}.
 */
@Command(
    name = "ferdos",
    description = "Plays, solves and studies the rectangle game, and other games on a grid.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    usageHelpAutoWidth = true,
    abbreviateSynopsis = true)
public final class FerdosCommand {
  private static final List<Class<?>> COMMANDS =
      List.of(
          PlayCommand.class,
          ServeCommand.class,
          ShowCommand.class,
          MoveCommand.class,
          AnalyseCommand.class,
          SolveCommand.class,
          VerifyCommand.class,
          ReviewCommand.class,
          PuzzlesCommand.class,
          CountCommand.class,
          CheckCommand.class,
          ListCommand.class,
          SimulateCommand.class,
          MatchCommand.class,
          StudyCommand.class,
          OpeningsCommand.class,
          SelfPlayCommand.class,
          GtpCommand.class);

  private static final Pattern TIME = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?) ?(ms|s|m|h)");

  private static final Map<String, Double> NANOS =
      Map.of("ms", 1e6, "s", 1e9, "m", 60e9, "h", 3600e9);

  static final int FAILURE = 1;
  private static final int BAD_INPUT = 2;

  final Console console;

  private FerdosCommand(Console console) {
    this.console = console;
  }

  /**
   * Runs one command line and returns its exit code.
   *
   * @throws OutOfMemoryError if the command ran out, since there may be no memory to say so with
   */
  public static int run(Console console, String... args) {
    CommandLine line = new CommandLine(new FerdosCommand(console));
    commandsFor(args).forEach(line::addSubcommand);
    line.setOut(console.out())
        .setErr(console.err())
        .setExpandAtFiles(false)
        .registerConverter(Size.class, converter(Size::parse))
        .registerConverter(Colour.class, converter(Colour::parse))
        .registerConverter(Path.class, converter(UserFiles::path))
        .registerConverter(Duration.class, converter(FerdosCommand::parseTime))
        .registerConverter(GameClock.class, converter(FerdosCommand::parseClock))
        .registerConverter(Sprt.class, converter(Sprt::parse))
        .registerConverter(Shard.class, converter(Shard::parse));
    line.getCommandSpec().version("ferdos " + version());
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    try {
      ParseResult parsed = line.parseArgs(commandFirst(line, args));
      if (!parsed.unmatched().isEmpty()) {
        throw new UnmatchedArgumentException(line, parsed.unmatched()); // Beside --help it passes.
      }
      int code = new CommandLine.RunLast().execute(parsed);
      console.out().flush();
      return code;
    } catch (ParameterException e) {
      return fail(console, BAD_INPUT, explain(e));
    } catch (ExecutionException e) {
      return fail(console, e.getCause() == null ? e : e.getCause());
    } catch (RuntimeException | Error e) {
      return fail(console, e);
    } finally {
      Thread.currentThread().setContextClassLoader(context);
    }
  }

  /** Reading every command's options would be half of the start, so a named one is read alone. */
  private static List<Class<?>> commandsFor(String[] args) {
    for (Class<?> command : COMMANDS) {
      if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  /** Moves the command in front of any options, and reads {@code help} as {@code --help}. */
  private static String[] commandFirst(CommandLine line, String[] args) {
    List<String> words = new ArrayList<>(List.of(args));
    if (args.length > 0 && args[0].equals("help")) {
      words.set(0, "--help");
    }
    int at = 0;
    while (at < words.size() && words.get(at).startsWith("-")) {
      at += takesValue(line, words.get(at)) ? 2 : 1;
    }
    if (at < words.size() && line.getSubcommands().containsKey(words.get(at))) {
      words.add(0, words.remove(at));
    }
    return words.toArray(String[]::new);
  }

  private static boolean takesValue(CommandLine line, String option) {
    return line.getSubcommands().values().stream()
        .map(command -> command.getCommandSpec().optionsMap().get(option))
        .anyMatch(spec -> spec != null && spec.arity().min() > 0);
  }

  /** Returns the app's version. */
  static String version() {
    String version = FerdosCommand.class.getPackage().getImplementationVersion();
    return version == null ? "unpackaged" : version;
  }

  private static String explain(ParameterException e) {
    CommandLine at = e.getCommandLine();
    if (at.getParent() == null) {
      String what =
          e instanceof UnmatchedArgumentException unmatched && !unmatched.isUnknownOption()
              ? "unknown command \"" + unmatched.getUnmatched().get(0) + "\""
              : "name a command";
      return what + "; choose from " + String.join(", ", at.getSubcommands().keySet());
    }
    if (e instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
      return "unknown option \"%s\"; %s takes %s"
          .formatted(
              unmatched.getUnmatched().get(0),
              at.getCommandName(),
              String.join(
                  ", ", at.getCommandSpec().options().stream().map(o -> o.longestName()).toList()));
    }
    return String.valueOf(e.getMessage());
  }

  private static int fail(Console console, Throwable cause) {
    for (Throwable link : Throwables.getCausalChain(cause)) {
      Throwables.throwIfInstanceOf(link, OutOfMemoryError.class);
    }
    if (cause instanceof IllegalArgumentException && cause.getMessage() != null) {
      boolean unknown = cause.getMessage().contains("unknown variant \"");
      return fail(
          console,
          BAD_INPUT,
          cause.getMessage() + (unknown ? "; --plugin JAR loads your own" : ""));
    }
    Throwable plain = cause instanceof UncheckedIOException wrapper ? wrapper.getCause() : cause;
    return fail(
        console,
        FAILURE,
        plain instanceof IOException failure && failure.getClass() == IOException.class
            ? "input or output failed: " + failure.getMessage()
            : cause.toString());
  }

  private static int fail(Console console, int code, String message) {
    console.printError(message);
    return code;
  }

  private static <T> ITypeConverter<T> converter(Function<String, T> parse) {
    return text -> {
      try {
        return parse.apply(text);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    };
  }

  /** Reads {@code 10s+100ms}, or {@code 10s} for no increment. */
  private static GameClock parseClock(String text) {
    List<String> parts = Splitter.on('+').limit(2).splitToList(text);
    try {
      return GameClock.of(
          parseTime(parts.get(0)), parts.size() == 1 ? Duration.ZERO : parseTime(parts.get(1)));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "\"" + text + "\" is not a clock; write 10s+100ms, or 5m", e);
    }
  }

  /** Reads {@code 100ms}, {@code 1.5s}, {@code 5m} or {@code 2h}. */
  private static Duration parseTime(String text) {
    Matcher parts = TIME.matcher(text.strip().toLowerCase(Locale.ROOT));
    checkArgument(parts.matches(), "\"%s\" is not a time; write 100ms, 2s or 5m", text);
    double unit = NANOS.getOrDefault(parts.group(2), 0.0);
    return Duration.ofNanos(Math.round(Double.parseDouble(parts.group(1)) * unit));
  }
}
