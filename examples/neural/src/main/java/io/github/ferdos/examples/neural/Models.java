package io.github.ferdos.examples.neural;

import io.github.ferdos.ai.Network;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.io.File;
import java.lang.ref.Cleaner;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The loaded models. A match makes players for every game, so they share their models. One that no
 * player holds is closed once its file has changed, or a few others have been used since.
 * Thread-safe.
 */
final class Models {
  private static final int MOST_IDLE = 4;
  private static final Cleaner CLEANER = Cleaner.create();

  private record Version(File file, long modified, long length) {
    static Version of(File file) {
      return new Version(file, file.lastModified(), file.length());
    }
  }

  /** The least recently used come first. */
  private final Map<Version, Model> loaded = new LinkedHashMap<>(16, 0.75f, true);

  /** Each model, once for every loan of it. */
  private final List<Model> lent = new ArrayList<>();

  /** One player's hold on a model, which ends when the player is closed or collected. */
  static final class Loan implements Network, AutoCloseable {
    final Model model;
    private final Cleaner.Cleanable ending;

    private Loan(Model model, Runnable giveBack) {
      this.model = model;
      ending = CLEANER.register(this, giveBack);
    }

    @Override
    public Output evaluate(float[] planes, int count, Size size) {
      return model.evaluate(planes, count, size);
    }

    @Override
    public void checkPlayable(Position position) {
      model.checkPlayable(position);
    }

    @Override
    public void close() {
      ending.clean();
    }
  }

  /** Lends the model that a file holds now. */
  synchronized Loan borrow(File file) {
    Model model = loaded.computeIfAbsent(Version.of(file), any -> new Model(file));
    lent.add(model);
    closeIdle();
    return new Loan(model, () -> giveBack(model));
  }

  private synchronized void giveBack(Model model) {
    lent.remove(model);
    closeIdle();
  }

  private void closeIdle() {
    long idle = loaded.values().stream().filter(model -> !lent.contains(model)).count();
    for (var entries = loaded.entrySet().iterator(); entries.hasNext(); ) {
      Map.Entry<Version, Model> entry = entries.next();
      boolean current = entry.getKey().equals(Version.of(entry.getKey().file));
      if (!lent.contains(entry.getValue()) && (!current || idle > MOST_IDLE)) {
        entry.getValue().close();
        entries.remove();
        idle--;
      }
    }
  }
}
