package io.github.ferdos.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.ferdos.app.io.Console;
import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The app makes ids for the library to look up, so both must read an id alike. */
class IdsTest {
  @ParameterizedTest
  @CsvSource({"team, TEAM", "zoë, Zoe", "zoe\u0308, zoë", "कल, कुल", "straße, strasse", "a-b, ab"})
  void twoIdsClashJustWhereTheLibraryCannotTellThemApart(String one, String other) {
    boolean found = catchThrowable(() -> Variants.of(variant(one)).get(other)) == null;

    assertThat(Plugin.key(one).equals(Plugin.key(other))).isEqualTo(found);
  }

  @Test
  void aGapIsJustWhatTheLibraryRefusesInAnId() {
    for (int code = 0; code <= Character.MAX_VALUE; code++) {
      char c = (char) code;
      boolean refused = catchThrowable(() -> Variants.of(variant("a" + c))) != null;
      assertThat(c == ':' || Console.SPACE_OR_CONTROL.matches(c)).as("%x", code).isEqualTo(refused);
    }
  }

  private static Variant variant(String id) {
    return Variant.of(id, (board, move, mover) -> Optional.empty());
  }
}
