package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.proof.Proof;
import io.github.ferdos.core.proof.ProofException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Checks a proof that solve --proof wrote.")
final class VerifyCommand extends BaseCommand {
  @Parameters(paramLabel = "FILE", arity = "0..1", description = "The proof.")
  @Nullable Path file;

  @Override
  void run() {
    checkArgument(file != null, "name the file of the proof");
    Proof proof = verify(file, plugins().variants());
    Position proved = proof.position();
    checkArgument(
        (!namesVariant() || proved.ruleset().equals(ruleset()))
            && (size == null || proved.board().size().equals(size)),
        "\"%s\" is a proof of \"%s\", and not of the --variant or --size given",
        file,
        proved);
    String winner = Json.winnerOrDraw(proof.winner());
    printResult(
        Json.of("position", proved).put("winner", winner).put("entries", proof.entries()),
        "%s, verified in %,d entries".formatted(proof, proof.entries()));
  }

  private static Proof verify(Path file, Variants variants) {
    try (Reader text = new InputStreamReader(Files.newInputStream(file), UTF_8)) {
      return Proof.verify(text, variants);
    } catch (IOException e) {
      throw new IllegalArgumentException(UserFiles.cannotRead(file, e), e);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("\"" + file + "\": " + e.getMessage(), e);
    } catch (ProofException e) {
      throw new ExplainedException(String.valueOf(e.getMessage()), e);
    }
  }
}
