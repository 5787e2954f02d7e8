package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.record.RecordReader.Defaults;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Games as the {@code ferdos} command prints them. Only the last line is needed.
 *
 * <pre>
 * Final: misere 3x2, White (O) is easy, Black (X) is hard
 * # A comment
 *
 * 2  .  .  .
 * 1 (O) .  .
 *    a  b  c
 *
 * White wins: Black resigned.
 * Game: misere 3x2 a1
 * </pre>
 */
final class PrintedGames implements Iterator<GameRecord> {
  /** More than {@code play} prints in the longest game, with a board after every move. */
  private static final int MAX_LINES = 40_000;

  private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[\\d;]*+m");
  private static final Pattern LAST_LINE =
      Pattern.compile("^[\\h\\uFEFF]*+Game(?: so far)?:\\h", Pattern.MULTILINE);

  /** A name may hold any character, or the matcher would try every way to split a long line. */
  private static final Pattern HEADING =
      Pattern.compile(
          "(?:(?<name>.*?): )??(?<rules>\\S++ \\d++x\\d++)"
              + "(?:, White \\(O\\) is (?<white>.*?))?(?:, Black \\(X\\) is (?<black>.*))?",
          Pattern.DOTALL);

  /** A line that opens with a move, or under gravity with a column. */
  private static final Pattern MOVES =
      Pattern.compile(
          "(?:\\d++[.)]\\h*+)?(?:" + PlainGames.CELL + "|[a-y](?:$|[\\h,;]++[a-y]\\b)|\\d++$)");

  private static final Pattern COLUMNS = Pattern.compile("a\\h++b(?:\\h++[c-y]){0,23}");
  private static final Pattern CONCESSION =
      Pattern.compile("\\w+ wins: (White|Black) (?:(resigned)|forfeited(?: \\((.*)\\))?)\\.");

  private final PeekingIterator<String> lines;
  private final Defaults defaults;

  PrintedGames(String text, Defaults defaults) {
    this.lines = Iterators.peekingIterator(lines(text).iterator());
    this.defaults = defaults;
  }

  /** A terminal adds colour codes, and a web page makes spaces that do not break. */
  private static Stream<String> lines(String text) {
    return text.lines()
        .map(line -> COLOUR_CODE.matcher(line).replaceAll("").replace('\u00a0', ' '))
        .map(Text.SPACE::trimFrom)
        .filter(line -> !line.isEmpty());
  }

  /**
   * Returns whether a text is printed games. It may hold SGF too, in a name or a comment, if a
   * heading comes before that and a game's last line after it.
   *
   * @param sgf where SGF begins in the text, or -1
   */
  static boolean recognises(String text, int sgf) {
    return (sgf < 0 || opensWithHeading(text)) && LAST_LINE.matcher(text).find(Math.max(0, sgf));
  }

  static boolean opensWithHeading(String text) {
    return lines(text).limit(1).anyMatch(PrintedGames::isHeading);
  }

  private static boolean isHeading(String line) {
    return !line.startsWith("(") && HEADING.matcher(line).matches();
  }

  @Override
  public boolean hasNext() {
    return lines.hasNext();
  }

  @Override
  public GameRecord next() {
    List<String> above = new ArrayList<>();
    String line = nextLine();
    for (; !LAST_LINE.matcher(line).lookingAt(); line = nextLine()) {
      above.add(line);
      checkArgument(
          lines.hasNext() && above.size() <= MAX_LINES,
          "no line that starts with \"Game:\" follows %s",
          Text.quote(above.get(0)));
    }
    Position position = Position.parse(line.substring(line.indexOf(':') + 1), defaults.variants());
    GameRecord game = describe(GameRecord.of(position), above);
    // A player may have typed a reply under the game.
    while (lines.hasNext() && isReply(requireNonNull(lines.peek()))) {
      String reply = nextLine();
      checkArgument(!game.isOver(), "the game is over, but %s follows it", Text.quote(reply));
      game = game.withPosition(game.position().play(reply));
    }
    return game;
  }

  private String nextLine() {
    return requireNonNull(lines.next());
  }

  private static boolean isReply(String line) {
    return MOVES.matcher(line).lookingAt() && !isHeading(line);
  }

  private GameRecord describe(GameRecord game, List<String> above) {
    Board board = game.position().board().withMemory(0);
    // The result follows the board's last line, and a variant's status may stand between them.
    boolean status = above.size() > 2 && COLUMNS.matcher(above.get(above.size() - 3)).matches();
    int columns = above.size() - (status ? 3 : 2);
    int top = columns - board.size().rows();
    boolean drawn = top >= 0 && COLUMNS.matcher(above.get(columns)).matches();
    checkArgument(
        !drawn || Board.parse(String.join("\n", above.subList(top, columns + 1))).equals(board),
        "the board is not the one that the line \"Game:\" under it leads to");
    GameRecord named = withHeading(game, drawn ? above.subList(0, top) : above);
    return above.isEmpty() || game.isOver()
        ? named
        : withResult(named, above.get(above.size() - 1));
  }

  /** Text above the heading, such as a command, is skipped, unless that would lose a game. */
  private GameRecord withHeading(GameRecord game, List<String> above) {
    String rules = game.position().ruleset() + " " + game.position().board().size();
    for (int i = 0; i < above.size(); i++) {
      String line = above.get(i);
      Matcher heading = HEADING.matcher(line);
      if (heading.matches() && rules.equals(heading.group("rules"))) {
        return game.withName(Strings.nullToEmpty(heading.group("name")))
            .withPlayer(Colour.WHITE, Strings.nullToEmpty(heading.group("white")))
            .withPlayer(Colour.BLACK, Strings.nullToEmpty(heading.group("black")))
            .withComment(comment(above.subList(i + 1, above.size())));
      }
      checkArgument(
          !MOVES.matcher(line).lookingAt() && !PlainGames.namesVariant(line, defaults),
          "%s does not agree with the line \"Game:\" under it",
          Text.quote(line));
    }
    return game;
  }

  private static String comment(List<String> lines) {
    return lines.stream()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.replaceFirst("# ?", ""))
        .collect(joining("\n"));
  }

  private static GameRecord withResult(GameRecord game, String status) {
    Matcher concession = CONCESSION.matcher(status);
    if (!concession.matches()) {
      return status.equals("Draw by agreement.") ? game.withAgreedDraw() : game;
    }
    Colour loser = Colour.parse(concession.group(1));
    return concession.group(2) == null
        ? game.withForfeit(loser, Strings.nullToEmpty(concession.group(3)))
        : game.withResignation(loser);
  }
}
