package io.github.ferdos.app.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ferdos.app.text.GameText;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A game as the content of a picture file. */
public final class Pictures {
  static {
    // Otherwise Java connects to whatever DISPLAY names, even to draw in memory.
    System.setProperty("java.awt.headless", "true");
  }

  private interface Encoder {
    void write(ImageOutputStream out) throws IOException;
  }

  private Pictures() {}

  /** Returns the last position as SVG. */
  public static byte[] svg(GameRecord game) {
    String title = GameText.heading(game) + ". " + GameText.status(game);
    return SvgCanvas.render(lastScene(game), title).getBytes(UTF_8);
  }

  /** Returns the last position as PNG. */
  public static byte[] png(GameRecord game) {
    return encode(out -> ImageIO.write(RasterCanvas.render(lastScene(game)), "png", out));
  }

  /** Returns the whole game as a GIF, with a frame for the start and one for each move. */
  public static byte[] gif(GameRecord game) {
    List<Scene> scenes = new ArrayList<>(List.of(lastScene(game)));
    for (Position position = game.position(); position.ply() > 0; ) {
      position = position.undo();
      scenes.add(0, new Scene(position, ""));
    }
    return encode(out -> Animation.write(scenes, out));
  }

  private static Scene lastScene(GameRecord game) {
    String undecided = game.isOver() ? "draw" : game.position().toMove() + " to move";
    return new Scene(game.position(), game.winner().map(side -> side + " wins").orElse(undecided));
  }

  private static byte[] encode(Encoder encoder) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      encoder.write(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
