package io.github.ferdos.app.web;

import com.google.common.base.Strings;
import com.google.common.collect.Iterators;
import com.google.common.primitives.Bytes;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordReader;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * What a pasted text or a file holds: its first game, that game's players if it names them, and how
 * many games there are. The names are JSON keys.
 */
record Upload(String game, @Nullable String white, @Nullable String black, int games) {
  /** Reads a request's body. Its query says what to assume where the body does not. */
  static Upload read(Request request, Variants variants) {
    Iterator<GameRecord> games = reader(request, variants).readAll(request.body()).iterator();
    GameRecord first = games.next();
    return new Upload(
        first.position().toString(),
        Strings.emptyToNull(first.player(Colour.WHITE)),
        Strings.emptyToNull(first.player(Colour.BLACK)),
        1 + Iterators.size(games));
  }

  private static RecordReader reader(Request request, Variants variants) {
    RecordReader reader = RecordReader.of(variants);
    Ruleset ruleset = variants.get(request.optional("variant").orElse("normal"));
    // The page always sends its variant, and starts with this one: nobody need have chosen it.
    if (!ruleset.toString().equals("normal")) {
      reader = reader.withDefaultRuleset(ruleset);
    }
    Size size = request.optional("size").map(Size::parse).orElse(null);
    if (size != null) {
      reader = reader.withDefaultSize(size);
    } else if (Bytes.contains(request.body(), (byte) '[')) {
      // This route gives SGF without SZ the variant's size, not 19x19.
      reader = reader.withDefaultSize(ruleset.variant().defaultSize());
    }
    return request
        .optional("toMove")
        .map(Colour::parse)
        .map(reader::withDefaultMover)
        .orElse(reader);
  }
}
