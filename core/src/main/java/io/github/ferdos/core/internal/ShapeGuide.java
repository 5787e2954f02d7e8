package io.github.ferdos.core.internal;

import static java.util.stream.Collectors.joining;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.Drawing.Copies;
import io.github.ferdos.core.internal.PatternSet.Part;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Explains a shape to a newcomer, in words and by example. */
public final class ShapeGuide {
  private static final String UNNAMED = "the shape";
  private static final Figure BLOCK = Drawing.parse("xx/xx").figures().get(0);
  private static final List<String> NUMBERS =
      List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

  private record Words(String name, String description) {}

  private ShapeGuide() {}

  /** Returns what a player makes. */
  public static String name(List<Part> parts) {
    List<String> names = parts.stream().map(part -> words(part).name).toList();
    return names.size() > 1 && names.contains(UNNAMED)
        ? "one of the shapes"
        : names.stream().distinct().collect(joining(" or "));
  }

  /** Returns sentences on what counts. */
  public static String description(List<Part> parts) {
    List<String> each = parts.stream().map(part -> words(part).description).distinct().toList();
    String text =
        each.size() == 1
            ? each.get(0)
            : parts.stream()
                .map(part -> part instanceof Drawing drawing ? copies(drawing) : "")
                .distinct()
                .collect(joining(" "));
    boolean wraps = parts.stream().anyMatch(p -> p instanceof Drawing drawing && drawing.wraps());
    boolean diagonal = each.size() > 1 && parts.stream().anyMatch(ShapeGuide::isLine);
    return (text
            + (diagonal ? " A row may run diagonally." : "")
            + (wraps ? " Opposite edges of the board are joined." : ""))
        .strip();
  }

  /** Returns a copy that shows what is allowed, or the plain figure if that one is too large. */
  public static Optional<List<Cell>> example(Drawing drawing, Size size) {
    Figure drawn = drawing.figures().get(0);
    // A drawing counts its rows from the top, and a board from the bottom.
    Figure upright = Figure.of(stretch(drawn, 1, -1));
    Figure typical =
        switch (drawing.copies()) {
          case TURNED -> upright;
          case SCALED -> upright.times(2, 0);
          case TILTED -> upright.times(2, 1);
          case STRETCHED -> Figure.of(stretch(upright, 3, 2));
        };
    boolean small = Math.max(typical.width(), typical.height()) <= 5;
    return Stream.of(small ? typical : upright, upright, upright.times(0, 1))
        .filter(figure -> figure.fitsTimes(1, 0, size))
        .findFirst()
        .map(figure -> figure.points().stream().map(p -> Cell.of(p.x(), p.y())).toList());
  }

  private static List<Figure.Point> stretch(Figure figure, int across, int up) {
    return figure.points().stream().map(p -> new Figure.Point(p.x() * across, p.y() * up)).toList();
  }

  private static Words words(Part part) {
    if (!(part instanceof Drawing drawing)) {
      return new Words(UNNAMED, "The rules list the sets of cells that count.");
    }
    Figure figure = drawing.figures().get(0);
    if (isLine(drawing) && drawing.copies() == Copies.TURNED) {
      int length = figure.points().size();
      return new Words(
          (length <= NUMBERS.size() ? NUMBERS.get(length - 1) : "" + length) + " in a row",
          "The stones have one colour, and run across, up or diagonally.");
    }
    String corners = "Four stones of one colour mark its corners, ";
    return switch (figure.equals(BLOCK) ? drawing.copies() : Copies.TURNED) {
      case STRETCHED -> new Words("a rectangle", corners + "and its sides follow the lines.");
      case SCALED -> new Words("a square", corners + "and its sides follow the lines.");
      case TILTED -> new Words("a square", corners + "at any size and any angle.");
      case TURNED ->
          new Words(UNNAMED, copies(drawing) + (isLine(drawing) ? " Diagonals count." : ""));
    };
  }

  private static String copies(Drawing drawing) {
    return "Its stones have one colour, and it may be "
        + switch (drawing.copies()) {
          case TURNED -> "turned or reflected.";
          case SCALED -> "turned, reflected or enlarged.";
          case TILTED -> "reflected, enlarged or tilted to any angle.";
          case STRETCHED -> "turned, reflected or stretched.";
        };
  }

  private static boolean isLine(Part part) {
    return part instanceof Drawing drawing && drawing.isLine();
  }
}
