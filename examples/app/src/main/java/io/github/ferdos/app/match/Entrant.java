package io.github.ferdos.app.match;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.text.Spaces.SPACE_OR_CONTROL;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A player in a match.
 *
 * @param spec the player as it was typed
 * @param name one line that tells it from the others, such as {@code mcts (2)}
 */
public record Entrant(String spec, String name) {
  private static final int MAX_PLAYERS = 1000;

  public static List<Entrant> of(List<String> specs) {
    checkArgument(
        specs.size() >= 2,
        "a match needs two players or more: name them, or give --plugin a folder of them");
    checkArgument(specs.size() <= MAX_PLAYERS, "a match takes at most %s players", MAX_PLAYERS);
    List<Entrant> entrants = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (String spec : specs) {
      String line = SPACE_OR_CONTROL.trimAndCollapseFrom(spec, ' ');
      String name = line;
      for (int copy = 2; !names.add(name); copy++) {
        name = line + " (" + copy + ")";
      }
      entrants.add(new Entrant(spec, name));
    }
    return entrants;
  }
}
