package io.github.ferdos.app.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  private static final byte[] NEW = "new".getBytes(UTF_8);

  @TempDir Path folder;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theOldFileIsReplacedWholeAndNeverWrittenTo() throws IOException {
    Path file = Files.writeString(folder.resolve("game.sgf"), "old and good");

    try (InputStream openedBefore = Files.newInputStream(file)) {
      claim(file).write(NEW);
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

    claim(link).write(NEW);

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkToNoFileYetIsFollowedAndACircleIsRefused() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
    Path circle = Files.createSymbolicLink(folder.resolve("circle"), Path.of("circle"));

    claim(link).write(NEW);

    assertThat(folder.resolve("file")).hasContent("new");
    assertThatIllegalArgumentException().isThrownBy(() -> claim(circle));
  }

  @Test
  void aWriteThatFailsHalfWayIsNotBadInputAndLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("game.sgf"), "old");
    OutputFile.Content half =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("No space left on device");
        };

    assertThatThrownBy(() -> claim(file).write(half))
        .isInstanceOf(ExplainedException.class)
        .hasMessageContainingAll("game.sgf", "No space");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("game.sgf");
  }

  @Test
  void whatComesToTheFileAfterTheClaimIsKept() throws IOException {
    Path file = folder.resolve("game.sgf");
    OutputFile claimed = OutputFile.claim(file, /* replace= */ false);
    Files.writeString(file, "a thesis");

    assertThatIllegalArgumentException().isThrownBy(() -> claimed.write(NEW));
    assertThat(file).hasContent("a thesis");
  }

  @Test
  void aFolderIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> claim(folder))
        .withMessageContainingAll(folder.toString(), "folder");
  }

  private static OutputFile claim(Path file) {
    return OutputFile.claim(file, /* replace= */ true);
  }
}
