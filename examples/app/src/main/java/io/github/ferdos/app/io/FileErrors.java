package io.github.ferdos.app.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Messages about files that could not be used. */
public final class FileErrors {
  private FileErrors() {}

  public static String cannotRead(Path file, IOException failure) {
    return "cannot read \"" + file + "\": " + cause(failure);
  }

  public static String cannotWrite(Path file, IOException failure) {
    return "cannot write \"" + file + "\": " + cause(failure);
  }

  /** Returns why a file could not be used, in plain words. */
  public static String cause(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    return String.valueOf(
        failure instanceof FileSystemException e && e.getReason() != null
            ? e.getReason()
            : failure.getMessage());
  }
}
