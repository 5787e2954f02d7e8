package io.github.ferdos.core.proof;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.IllegalMoveException;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.NotationException;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Transform;
import io.github.ferdos.core.internal.ProofLimits;
import io.github.ferdos.core.internal.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Checks the body of a proof. An <em>entry</em> is a position in which the prover's opponent is to
 * move, and has a <em>link</em> for every legal move: that move, the prover's answer, and the end
 * of the game or another entry. Each link from an entry lowers the {@linkplain Position#pliesLeft
 * plies left}, so none leads in a circle.
 */
final class Verifier {
  private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings();

  /** {@code MOVES[>ENTRY[/COLUMNS/ROWS[/t]]]}. */
  private static final Pattern LINK =
      Pattern.compile("([^>]*+)(?:>([1-9][0-9]{0,8})(?:/([a-y]++)/([a-y]++)(/t)?)?)?");

  private static final Pattern MOVE = Pattern.compile("[a-y][1-9][0-9]?(=[wb])?");

  private final ProofLines lines;
  private final Position start;
  private final @Nullable Colour winner;
  private final Set<Transform> symmetries;
  private final boolean anyOrder;

  /** The position of each entry, which is the one that the first link to it reached. */
  private final Map<String, Position> entries = new HashMap<>();

  /** The entries whose lines are yet to come, the next one first. */
  private final Deque<String> awaited = new ArrayDeque<>();

  /** The entries that the line in hand is the first to name, the last one first. */
  private final Deque<String> named = new ArrayDeque<>();

  Verifier(ProofLines lines, Position start, @Nullable Colour winner) {
    this.lines = lines;
    this.start = start;
    this.winner = winner;
    symmetries = Set.copyOf(start.symmetries());
    anyOrder = start.allowsAnyOrderOfLines();
  }

  /** Returns the number of entries, if the proof holds. */
  int verify() throws IOException {
    for (Colour prover : winner == null ? List.of(Colour.values()) : List.of(winner)) {
      List<String> links = line(prover.toString(), start);
      require(links.size() <= 1, start, "a strategy starts with more than one link");
      follow(start, String.join("", links), prover, new TreeSet<>());
    }
    for (String number = nextEntry(); number != null; number = nextEntry()) {
      Position position = requireNonNull(entries.get(number));
      Set<Move> unanswered = new TreeSet<>(position.legalMoves());
      for (String link : line(number, position)) {
        require(!unanswered.isEmpty(), position, "there are more links than legal moves");
        follow(position, link, position.toMove().opposite(), unanswered);
      }
      if (!unanswered.isEmpty()) {
        String reply = position.notation(unanswered.iterator().next());
        throw failure(position, "the reply " + reply + " has no answer");
      }
    }
    String last = lines.next();
    require(last != null, start, "it is cut short");
    require("end".equals(last) && lines.next() == null, start, "no link leads to this line");
    return entries.size();
  }

  /** Entries come depth first: those that a line was the first to name go before all others. */
  private @Nullable String nextEntry() {
    while (!named.isEmpty()) {
      awaited.push(named.pop());
    }
    return awaited.poll();
  }

  /** Reads the line for a position, which must have this label, and returns its links. */
  private List<String> line(String label, Position position) throws IOException {
    String line = lines.next();
    List<String> words = line == null ? List.of("") : WORDS.splitToList(line);
    require(words.get(0).equals(label), position, "its line, \"" + label + "\", is missing");
    return words.subList(1, words.size());
  }

  /** Checks a link. If any replies are unanswered it starts with one, which it strikes off. */
  private void follow(Position from, String text, Colour prover, Set<Move> unanswered) {
    Matcher link = LINK.matcher(text);
    if (!link.matches()) {
      throw failure(from, Text.quote(text) + " is not a link");
    }
    Position at = from;
    boolean reply = !unanswered.isEmpty();
    for (String word : Splitter.on(',').omitEmptyStrings().split(link.group(1))) {
      Move move = move(at, word);
      require(!reply || unanswered.remove(move), at, "a reply is given twice");
      require(reply || at.toMove() == prover, at, "the prover moves for its opponent");
      at = at.play(move);
      reply = false;
    }
    require(!reply, at, "a link has no reply");
    if (at.isOver()) {
      require(at.winner().orElse(null) != prover.opposite(), at, "the prover has lost");
      require(at.winner().isPresent() || winner == null, at, "the game is drawn, and not won");
      require(link.group(2) == null, at, "a link goes on after the end of the game");
    } else {
      require(at.toMove() != prover, at, "the prover is to move, and has no move in the proof");
      require(link.group(2) != null, at, "the game goes on, and the proof does not");
      merge(at, entry(link.group(2), at), transform(at, link));
    }
  }

  private Position entry(String number, Position reached) {
    if (entries.putIfAbsent(number, reached) == null) {
      checkArgument(entries.size() <= ProofLimits.ENTRIES, "the proof has over a million entries");
      named.push(number);
    }
    return requireNonNull(entries.get(number));
  }

  /**
   * Rules see only the board with its memory, the mover and, to choose the legal moves, the last
   * move.
   */
  private void merge(Position at, Position entry, @Nullable Transform transform) {
    List<Move> moves = at.legalMoves();
    if (transform != null) {
      moves = moves.stream().map(transform::apply).sorted().toList();
    }
    require(
        entry.board().equals(transform == null ? at.board() : transform.apply(at.board())),
        at,
        "the entry that the link names has another board");
    require(entry.pliesLeft() == at.pliesLeft(), at, "the entry has more or fewer plies left");
    require(entry.toMove() == at.toMove(), at, "the entry has another side to move");
    require(entry.legalMoves().equals(moves), at, "the entry has other legal moves");
  }

  private @Nullable Transform transform(Position at, Matcher link) {
    String columns = link.group(3);
    String rows = link.group(4);
    if (columns == null) {
      return null;
    }
    Size size = at.board().size();
    boolean transposes = link.group(5) != null;
    require(
        isOrder(columns, size.columns())
            && isOrder(rows, size.rows())
            && (!transposes || size.columns() == size.rows()),
        at,
        "the transform does not fit the board");
    Transform transform =
        Transform.of(
            size,
            cell -> {
              int column = columns.charAt(cell.column()) - 'a';
              int row = rows.charAt(cell.row()) - 'a';
              return transposes ? Cell.of(row, column) : Cell.of(column, row);
            });
    require(anyOrder || symmetries.contains(transform), at, "the rules lack that symmetry");
    return transform;
  }

  /** Returns whether the text has each of the first so many letters once. */
  private static boolean isOrder(String letters, int count) {
    return letters.length() == count
        && letters.chars().map(letter -> 1 << (letter - 'a')).reduce(0, (a, b) -> a | b)
            == (1 << count) - 1;
  }

  private Move move(Position at, String word) {
    if (!MOVE.matcher(word).matches()) {
      throw failure(at, Text.quote(word) + " is not a move");
    }
    try {
      return at.parseMove(word);
    } catch (IllegalMoveException | NotationException e) {
      throw failure(at, String.valueOf(e.getMessage()));
    }
  }

  private void require(boolean holds, Position at, String otherwise) {
    if (!holds) {
      throw failure(at, otherwise);
    }
  }

  private ProofException failure(Position at, String cause) {
    return new ProofException(
        at, "the proof fails at \"%s\", on line %s: %s".formatted(at, lines.number, cause));
  }

  /** The lines of a proof that are not blank, read within the limits. */
  static final class ProofLines {
    private final Reader in;
    private final StringBuilder line = new StringBuilder();
    private long characters;

    /** The number of the latest line. */
    private int number;

    ProofLines(Reader in) {
      this.in = new BufferedReader(in);
    }

    /** Returns the next line, trimmed, or null at the end. */
    @Nullable String next() throws IOException {
      for (int c = 0; c >= 0; ) {
        number++;
        line.setLength(0);
        while ((c = in.read()) >= 0 && ++characters <= ProofLimits.CHARACTERS && c != '\n') {
          line.append((char) c);
          checkArgument(line.length() <= ProofLimits.LINE, "line %s is longer than 1 MiB", number);
        }
        checkArgument(characters <= ProofLimits.CHARACTERS, "the proof is longer than 256 MiB");
        String text = Text.SPACE.trimFrom(line);
        if (!text.isEmpty()) {
          return text;
        }
      }
      return null;
    }

    /** Returns the rest of the next line, which must start with these words. */
    String after(String words) throws IOException {
      String text = next();
      checkArgument(
          text != null && text.startsWith(words + " "),
          "not a proof: line %s should start with \"%s\"",
          number,
          words);
      return text.substring(words.length() + 1);
    }
  }
}
