package io.github.ferdos.app.play;

/** Something to do exactly once: on closing, or before that if Ctrl-C ends the program. */
final class ExitAction implements AutoCloseable {
  private final Runnable action;
  private final Thread hook;

  ExitAction(Runnable action) {
    this.action = action;
    this.hook = new Thread(action);
    Runtime.getRuntime().addShutdownHook(hook);
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException hookIsRunning) {
      return;
    }
    action.run();
  }
}
