package io.github.ferdos.app.play;

/** Something to say exactly once: on closing, or before that if Ctrl-C ends the program. */
final class LastWords implements AutoCloseable {
  private final Runnable words;
  private final Thread hook;

  LastWords(Runnable words) {
    this.words = words;
    this.hook = new Thread(words);
    Runtime.getRuntime().addShutdownHook(hook);
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException hookIsRunning) {
      return;
    }
    words.run();
  }
}
