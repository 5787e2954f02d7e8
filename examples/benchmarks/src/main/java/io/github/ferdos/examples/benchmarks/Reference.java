package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A row of a reference file: a position, and what perfect play makes of it.
 *
 * @param keeping the moves that keep the result, or {@code ?} alone if the file does not list them
 */
record Reference(Position position, String winner, String plies, List<String> keeping) {
  /** Reads a file whose name starts with its variant. */
  static List<Reference> read(Path file) throws IOException {
    String name = String.valueOf(file.getFileName());
    String variant =
        name.startsWith("connect-four") ? "shapes:shape=line4,gravity=yes" : name.split("-", 2)[0];
    return Files.readAllLines(file).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .map(
            row ->
                new Reference(
                    NamedPositions.parse(variant + " " + row[0] + " " + row[1]),
                    row[2],
                    row[3],
                    List.of(row[4].split(" ", -1))))
        .toList();
  }

  /** Returns 1 if the side to move wins, 0 for a draw and -1 if it loses. */
  int result() {
    return winner.equals("draw") ? 0 : winner.equals(position.toMove().toString()) ? 1 : -1;
  }

  boolean listsMoves() {
    return !keeping.contains("?");
  }

  boolean isKeptBy(Move move) {
    return result() < 0 || keeping.contains(position.notation(move));
  }

  /** Returns whether the win takes five plies or more, and at most half of the moves keep it. */
  boolean isHardWin() {
    return result() > 0
        && Integer.parseInt(plies) >= 5
        && 2 * keeping.size() <= position.legalMoves().size();
  }
}
