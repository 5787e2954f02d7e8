package io.github.ferdos.app.web;

/** A request that is turned down with an HTTP status of its own. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  final int status;

  Refusal(int status, String message) {
    super(message);
    this.status = status;
  }
}
