package io.github.ferdos.app.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ferdos.app.text.GameText;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.picture.Picture;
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
    return Picture.of(game).withTitle(title).toSvg().getBytes(UTF_8);
  }

  /** Returns the last position as PNG. */
  public static byte[] png(GameRecord game) {
    return encode(out -> ImageIO.write(RasterCanvas.render(Picture.of(game)), "png", out));
  }

  /** Returns the whole game as a GIF, with a frame for the start and one for each move. */
  public static byte[] gif(GameRecord game) {
    List<Picture> frames = new ArrayList<>(List.of(Picture.of(game)));
    for (Position position = game.position(); position.ply() > 0; ) {
      position = position.undo();
      frames.add(0, Picture.of(position).withNote(game.note(position)).withCaption(""));
    }
    return encode(out -> Animation.write(frames, out));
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
