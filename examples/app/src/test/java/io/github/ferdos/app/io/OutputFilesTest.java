package io.github.ferdos.app.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFilesTest {
  private static final byte[] NEW = "new".getBytes(UTF_8);

  @TempDir Path folder;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theOldFileIsReplacedWholeAndNeverWrittenTo() throws IOException {
    Path file = Files.writeString(folder.resolve("game.sgf"), "old and good");

    try (InputStream openedBefore = Files.newInputStream(file)) {
      OutputFiles.write(file, NEW);
      assertThat(openedBefore).hasContent("old and good");
    }

    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactly("game.sgf");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkAndItsFilesPermissionsAreKept() throws IOException {
    Path file = Files.writeString(folder.resolve("game.sgf"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), file);

    OutputFiles.write(link, NEW);

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aFailureNamesTheFileAndLeavesNothingBehind() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OutputFiles.write(folder, NEW))
        .withMessageContainingAll(folder.toString(), "folder");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OutputFiles.write(folder.resolve("x".repeat(300)), NEW))
        .withMessageStartingWith("cannot write");
    assertThat(folder).isEmptyDirectory();
  }
}
