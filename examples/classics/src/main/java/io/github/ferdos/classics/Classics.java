package io.github.ferdos.classics;

import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.util.List;

/** The games of this package, for a program that does not find them as plug-ins. */
public final class Classics {
  private static final List<Variant> ALL =
      List.of(
          new TicTacToe(),
          new ConnectFour(),
          new Gomoku(),
          new Hex(),
          new Othello(),
          new Yavalath(),
          new NoGo(),
          new Pente());

  private Classics() {}

  /** Returns these variants, and each classic whose id none of them has. */
  public static Variants addTo(Variants variants) {
    List<String> taken = variants.all().stream().map(Variant::id).map(Plugin::key).toList();
    Variants all = variants;
    for (Variant classic : ALL) {
      all = taken.contains(classic.id()) ? all : all.with(classic);
    }
    return all;
  }

  /** Returns whether a variant is one of these, and not another with the same id. */
  public static boolean contains(Variant variant) {
    return ALL.stream().anyMatch(classic -> classic.getClass() == variant.getClass());
  }
}
