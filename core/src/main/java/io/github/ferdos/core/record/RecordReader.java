package io.github.ferdos.core.record;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads games from SGF, from lists of moves such as {@code 1. c3 b2}, and from the {@linkplain
 * io.github.ferdos.core.Position#toString one-line form} of positions. It tells which by the
 * content, follows SGF's main line, and checks every move against the rules.
 *
 * <p>Whatever the input, it gives games or a {@link RecordException}. It refuses more than 64 MiB,
 * variations nested more than 10,000 deep, and a main line of more than 100,000 values.
 *
 * <p>Immutable and thread-safe. A stream that it returns belongs to one thread.
 */
public final class RecordReader {
  private static final int MAX_LENGTH = 64 << 20;

  private final Defaults defaults;

  private RecordReader(Defaults defaults) {
    this.defaults = defaults;
  }

  /** Returns a reader of records that name any of these variants. */
  public static RecordReader of(Variants variants) {
    return new RecordReader(new Defaults(requireNonNull(variants), null, null));
  }

  /** Returns a reader that uses these rules where a record names none, not {@code normal}. */
  public RecordReader withDefaultRuleset(Ruleset ruleset) {
    return new RecordReader(
        new Defaults(defaults.variants(), requireNonNull(ruleset), defaults.size()));
  }

  /**
   * Returns a reader that uses this size where a record names none. Otherwise a list of moves gets
   * its variant's default size, and SGF gets the 19x19 that its standard prescribes.
   */
  public RecordReader withDefaultSize(Size size) {
    return new RecordReader(
        new Defaults(defaults.variants(), defaults.chosen(), requireNonNull(size)));
  }

  /**
   * Reads one game.
   *
   * @throws RecordException unless the text holds exactly one sound game
   */
  public GameRecord read(String text) {
    List<GameRecord> games = readAll(text).limit(2).toList();
    if (games.size() > 1) {
      throw new RecordException("expected one game, but the record holds more");
    }
    return games.get(0);
  }

  /**
   * Reads one game from a file's content: UTF-8, UTF-16 with a byte-order mark, or the character
   * set that SGF's CA property names.
   *
   * @throws RecordException unless the content holds exactly one sound game
   */
  public GameRecord read(byte[] content) {
    return read(decode(content));
  }

  /**
   * Reads one game or more, each as the stream reaches it, so that a long collection need not fit
   * in memory as games.
   *
   * @throws RecordException if the text is too long; and from the stream, if it holds no game or
   *     when a faulty one is reached
   */
  public Stream<GameRecord> readAll(String text) {
    checkLength(text.length());
    return Streams.stream(
        numberingFaults(
            SgfParser.recognises(text)
                ? Iterators.transform(new SgfParser(text), line -> SgfGame.read(line, defaults))
                : new PlainGames(text, defaults)));
  }

  /**
   * Reads {@linkplain #readAll(String) every game} from {@linkplain #read(byte[]) a file's
   * content}.
   *
   * @throws RecordException as {@link #readAll(String)} does
   */
  public Stream<GameRecord> readAll(byte[] content) {
    return readAll(decode(content));
  }

  private static String decode(byte[] content) {
    checkLength(content.length);
    return Encoding.decode(content);
  }

  private static void checkLength(int length) {
    if (length > MAX_LENGTH) {
      throw new RecordException("the record is larger than " + (MAX_LENGTH >> 20) + " MiB");
    }
  }

  private static Iterator<GameRecord> numberingFaults(Iterator<GameRecord> games) {
    return new AbstractIterator<>() {
      private int number;

      @Override
      protected @Nullable GameRecord computeNext() {
        number++;
        try {
          if (games.hasNext()) {
            return games.next();
          }
        } catch (IllegalArgumentException e) {
          Throwable cause = e instanceof RecordException ? e.getCause() : e;
          throw new RecordException("game " + number + ": " + e.getMessage(), cause);
        }
        if (number == 1) {
          throw new RecordException("the record holds no game");
        }
        return endOfData();
      }
    };
  }
}
