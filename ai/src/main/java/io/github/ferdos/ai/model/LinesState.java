package io.github.ferdos.ai.model;

import static io.github.ferdos.core.internal.Bitboards.HALF;
import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfTrailingZeros;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.internal.Bitboards;
import io.github.ferdos.core.internal.Codes;

/** What the built-in games share on a board of any size: stones, turns, the set-up and keys. */
abstract class LinesState implements State {
  final int width;
  final int height;
  final Horizon horizon;
  final Bitboards board;

  private final boolean misere;
  private final int setUpEnd;
  private final ExactKey key;

  /** By the number of stones on the board: the side to move, and the move that it played. */
  private final int[] sides;

  private final int[] line;
  private int stones;
  private int whiteStones;
  private boolean rectangle;

  LinesState(Position position, RectangleRules rules) {
    width = position.board().size().columns();
    height = position.board().size().rows();
    horizon = Horizon.of(position.board().size());
    board = new Bitboards(width, height);
    misere = rules.isMisere();
    setUpEnd = 2 * rules.setUpStones();
    key = new ExactKey(position);
    sides = new int[horizon.area() + 1];
    line = new int[horizon.area()];
    for (Colour colour : Colour.values()) {
      position.board().stones(colour).forEach(c -> board.toggle(Cursor.encode(Move.of(c, colour))));
    }
    stones = position.board().stoneCount();
    whiteStones = position.board().stoneCount(Colour.WHITE);
    sides[stones] = Sides.of(position.toMove());
  }

  /** Tests an unfinished position after the set-up. */
  abstract Verdict testInPlay(int target);

  /** Lists the candidates after the set-up. */
  abstract int candidatesInPlay(int[] candidates);

  @Override
  public final int side() {
    return sides[stones];
  }

  @Override
  public final int stones() {
    return stones;
  }

  @Override
  public void play(int move) {
    rectangle = board.completes(move);
    board.toggle(move);
    key.put(move);
    whiteStones += 1 - Codes.colour(move);
    int other = sides[stones] ^ 1;
    line[stones++] = move;
    sides[stones] = inSetUp() ? Sides.BLACK : stones == setUpEnd ? Sides.WHITE : other;
  }

  @Override
  public void undo() {
    int move = line[--stones];
    board.toggle(move);
    key.remove(move);
    whiteStones -= 1 - Codes.colour(move);
    rectangle = false;
  }

  @Override
  public final Verdict test(int target) {
    if (rectangle || stones == horizon.area()) {
      int score = !rectangle ? Score.DRAW : misere ? Score.win(stones) : -Score.win(stones);
      return Verdict.of(score, score, target);
    }
    int soonest = Score.win(setUpEnd + 1);
    return inSetUp() ? Verdict.of(-soonest, soonest, target) : testInPlay(target);
  }

  @Override
  public final int candidates(int[] candidates) {
    if (!inSetUp()) {
      return candidatesInPlay(candidates);
    }
    int colour = 2 * whiteStones > stones ? Sides.BLACK : Sides.WHITE;
    int count = 0;
    int rows = distinctRows();
    for (int columns = distinctColumns(); columns != 0; columns &= columns - 1) {
      int column = numberOfTrailingZeros(columns);
      for (int rest = rows & board.empty[column]; rest != 0; rest &= rest - 1) {
        candidates[count++] = Codes.of(column, numberOfTrailingZeros(rest), colour);
      }
    }
    return count;
  }

  @Override
  public final int maxMoves() {
    return horizon.area();
  }

  @Override
  public final int keyWords() {
    return key.words();
  }

  @Override
  public boolean key(int target, long[] words) {
    key.write(side(), words);
    return true;
  }

  @Override
  public final boolean canDraw() {
    return horizon.canDraw();
  }

  final boolean inSetUp() {
    return stones < setUpEnd;
  }

  /** Takes back moves until this many stones are left. */
  final void rewind(int stoneCount) {
    while (stones > stoneCount) {
      undo();
    }
  }

  /** Returns the first of each set of equal columns; a move in another is the same move. */
  final int distinctColumns() {
    return distinct(board.columns, width);
  }

  final int distinctRows() {
    return distinct(board.rows, height);
  }

  /** Returns how many stones of a colour share a line with a cell. */
  final int inLine(int colour, int column, int row) {
    return bitCount(board.inColumn(colour, column)) + bitCount(board.inRow(colour, row));
  }

  private static int distinct(int[] lines, int count) {
    int distinct = 0;
    for (int line = 0; line < count; line++) {
      int rest = distinct;
      for (; rest != 0; rest &= rest - 1) {
        int other = numberOfTrailingZeros(rest);
        if (lines[other] == lines[line] && lines[HALF + other] == lines[HALF + line]) {
          break;
        }
      }
      distinct |= rest == 0 ? 1 << line : 0;
    }
    return distinct;
  }
}
