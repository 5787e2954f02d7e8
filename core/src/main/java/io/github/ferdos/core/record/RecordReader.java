package io.github.ferdos.core.record;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.record.PlainGames.DiagramGame;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads games from SGF, from lists of moves such as {@code 1. c3 b2}, from the {@linkplain
 * io.github.ferdos.core.Position#toString one-line form} of positions, from a {@linkplain
 * io.github.ferdos.core.Board#parse(String) diagram}, and from what {@code ferdos show} prints. It
 * tells which by the content. It checks every move of SGF's main line against the rules, and keeps
 * the comments, variations and other properties as they are.
 *
 * <p>Whatever the input, it gives games or a {@link RecordException}. An SGF collection may be of
 * any length. It refuses a game of SGF, or a record in another format, of more than 64 MiB;
 * variations nested more than 10,000 deep; and a main line of more than 100,000 values.
 *
 * <p>Immutable and thread-safe. A stream that it returns belongs to one thread.
 */
public final class RecordReader {
  private static final CharMatcher BINARY = CharMatcher.inRange('\0', '\b');

  /** How files open in the formats that other programs have for these games. */
  private static final Map<String, Pattern> OTHER_FORMATS =
      Map.of(
          "GGF", Pattern.compile("[\\d\\s]*+\\(;\\s*+GM\\[\\p{Alpha}++][^;]*\\bBO\\["),
          "PSQ", Pattern.compile("Piskvorky \\d"),
          "PGN", Pattern.compile("(?:[%;].*+\\s*+){0,20}+\\[\\p{Alpha}++ ++\""));

  private final Defaults defaults;

  private RecordReader(Defaults defaults) {
    this.defaults = defaults;
  }

  /** Returns a reader of records that name any of these variants. */
  public static RecordReader of(Variants variants) {
    return new RecordReader(new Defaults(requireNonNull(variants), null, false, null, null));
  }

  /**
   * Returns a reader that uses these rules where a record names none. Otherwise SGF's GM property
   * decides: 4 is five in a row, the variant {@code shapes}, and any other number is the variant
   * that {@linkplain io.github.ferdos.core.Conventions#sgfGame has it}. No number is {@code
   * normal}, and so is Go's 1 if no variant has it.
   */
  public RecordReader withDefaultRuleset(Ruleset ruleset) {
    return with(requireNonNull(ruleset), true, defaults.size, defaults.toMove);
  }

  /**
   * Returns a reader that uses these rules in place of {@code normal}. Unlike {@linkplain
   * #withDefaultRuleset default} ones, they give way to the game that SGF's GM names, as a default
   * size then does to that game's own, so they suit rules that nobody chose for the record, such as
   * those of the game on the board.
   */
  public RecordReader withUsualRuleset(Ruleset ruleset) {
    return with(requireNonNull(ruleset), false, defaults.size, defaults.toMove);
  }

  /**
   * Returns a reader that uses this size where a record names none. Otherwise a list of moves gets
   * its variant's default size, as do five in a row and a game with named points, and other SGF
   * gets the 19x19 that its standard prescribes. A diagram without row numbers goes on the same
   * board as a list, which grows if it must.
   */
  public RecordReader withDefaultSize(Size size) {
    return with(defaults.given, defaults.forAnyGame, requireNonNull(size), defaults.toMove);
  }

  /** Returns a reader that gives this side the move in a diagram. Otherwise the rules decide. */
  public RecordReader withDefaultMover(Colour side) {
    return with(defaults.given, defaults.forAnyGame, defaults.size, requireNonNull(side));
  }

  private RecordReader with(
      @Nullable Ruleset given, boolean forAnyGame, @Nullable Size size, @Nullable Colour toMove) {
    return new RecordReader(new Defaults(defaults.variants, given, forAnyGame, size, toMove));
  }

  /**
   * Reads one game.
   *
   * @throws RecordException unless the text holds exactly one sound game
   */
  public GameRecord read(String text) {
    return only(readAll(text));
  }

  /**
   * Reads one game from a file's content: in the character set that a byte-order mark names, or
   * else SGF's CA property, or else UTF-8.
   *
   * @throws RecordException unless the content holds exactly one sound game, and its character set
   *     leaves no doubt of which
   */
  public GameRecord read(byte[] content) {
    return only(readAll(content));
  }

  /**
   * Reads one game or more, each as the stream reaches it, so that a long collection need not fit
   * in memory as games.
   *
   * @throws RecordException if the text is too long for its format; and from the stream, if it
   *     holds no game or when a faulty one is reached
   */
  public Stream<GameRecord> readAll(String text) {
    return games(Decoder.of(text)).map(Supplier::get);
  }

  /**
   * Reads {@linkplain #readAll(String) every game} from {@linkplain #read(byte[]) a file's
   * content}.
   *
   * @throws RecordException as {@link #readAll(String)} does
   */
  public Stream<GameRecord> readAll(byte[] content) {
    return readEach(content).map(Supplier::get);
  }

  /**
   * Reads {@linkplain #readAll(byte[]) every game}, and goes on past a faulty one. Each supplier
   * gives its game, or throws that game's {@link RecordException}.
   *
   * @throws RecordException if the content is too long for its format; and from the stream, if it
   *     holds no game
   */
  public Stream<Supplier<GameRecord>> readEach(byte[] content) {
    return readEach(new ByteArrayInputStream(content));
  }

  /**
   * Reads {@linkplain #readEach(byte[]) each game} from a stream of bytes, which the caller closes.
   * Of an SGF collection it holds little more than one game at a time.
   *
   * @throws RecordException as {@link #readEach(byte[])} does
   * @throws java.io.UncheckedIOException here or from the stream, if reading fails
   */
  public Stream<Supplier<GameRecord>> readEach(InputStream content) {
    return games(Decoder.of(content));
  }

  /** Returns whether a file's content, or its beginning, is SGF, which may be faulty. */
  public static boolean isSgf(byte[] content) {
    String text = beginning(Decoder.of(new ByteArrayInputStream(content)));
    int sgf = SgfParser.find(text);
    return sgf >= 0 && !isBinary(text, sgf) && !PrintedGames.recognises(text, sgf);
  }

  /**
   * Returns whether a line is meant as a position, which opens with a variant, and not as moves.
   * The variant may be unknown, in which case reading the line says so.
   */
  public boolean startsWithVariant(String line) {
    return PlainGames.startsWithVariant(line, defaults);
  }

  /** Reads until the text can only be SGF, or else to the end. */
  private static String beginning(Decoder input) {
    String text = "";
    for (String piece = input.next(0); !piece.isEmpty(); piece = input.next(text.length())) {
      text = text.concat(piece);
      if (SgfParser.find(text) >= 0 && !PrintedGames.opensWithHeading(text)) {
        break;
      }
    }
    return text;
  }

  private static GameRecord only(Stream<GameRecord> all) {
    List<GameRecord> games = all.limit(2).toList();
    if (games.size() > 1) {
      throw new RecordException("expected one game, but the record holds more");
    }
    return games.get(0);
  }

  private Stream<Supplier<GameRecord>> games(Decoder input) {
    String text = beginning(input);
    OTHER_FORMATS.forEach(
        (name, opening) -> {
          if (opening.matcher(Text.SPACE.trimLeadingFrom(text)).lookingAt()) {
            throw new RecordException(
                "the record is %s, which Ferdos does not read; give SGF or a list of moves"
                    .formatted(name));
          }
        });
    int sgf = SgfParser.find(text);
    Iterator<GameRecord> games;
    if (PrintedGames.recognises(text, sgf)) {
      games = new PrintedGames(text, defaults);
    } else if (sgf >= 0) {
      games = Iterators.transform(new SgfParser(text, input), root -> SgfGame.read(root, defaults));
    } else if (DiagramGame.recognises(text, defaults)) {
      games = Iterators.transform(List.of(text).iterator(), all -> DiagramGame.read(all, defaults));
    } else {
      games = new PlainGames(text, defaults);
    }
    return Streams.stream(new NumberedGames(games, isBinary(text, sgf)));
  }

  /** Any long run of bytes has something that looks like SGF, but not before its first zero. */
  private static boolean isBinary(String text, int sgf) {
    int control = BINARY.indexIn(text);
    return control >= 0 && (sgf < 0 || control < sgf);
  }

  /**
   * The variants that a record may name, and what to assume where it leaves something open.
   *
   * @param given the rules that the caller gave, if any
   * @param forAnyGame whether they hold even where SGF's GM names another game
   */
  record Defaults(
      Variants variants,
      @Nullable Ruleset given,
      boolean forAnyGame,
      @Nullable Size size,
      @Nullable Colour toMove) {
    Ruleset ruleset() {
      return given == null ? variants.get("normal") : given;
    }

    Size sizeOr(Size usual) {
      return size == null ? usual : size;
    }
  }

  /**
   * Gives each game, or in its place a {@link RecordException}, which numbers the game if there are
   * several. The games' own iterator goes on after a fault.
   */
  private static final class NumberedGames extends AbstractIterator<Supplier<GameRecord>> {
    private final Iterator<GameRecord> games;

    /** Whether the input is not text, in which case quoting it would help nobody. */
    private final boolean binary;

    private int count;

    NumberedGames(Iterator<GameRecord> games, boolean binary) {
      this.games = games;
      this.binary = binary;
    }

    @Override
    protected @Nullable Supplier<GameRecord> computeNext() {
      if (!games.hasNext()) {
        if (count == 0) {
          throw new RecordException("the record holds no game");
        }
        return endOfData();
      }
      count++;
      try {
        GameRecord game = games.next();
        return () -> game;
      } catch (IllegalArgumentException e) {
        if (binary && count == 1) {
          throw new RecordException(
              "not a game record: it is not text, or is UTF-16 with no byte-order mark", e);
        }
        String place = count > 1 || games.hasNext() ? "game " + count + ": " : "";
        return () -> {
          throw new RecordException(place + e.getMessage(), e);
        };
      }
    }
  }
}
