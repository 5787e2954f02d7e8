package io.github.ferdos.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;

/** This release of the libraries. */
public final class Release {
  public static final String VERSION = version();

  private Release() {}

  /** The build copies the POM's version into this resource. */
  private static String version() {
    try {
      return Resources.toString(requireNonNull(Release.class.getResource("version.txt")), UTF_8)
          .strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
