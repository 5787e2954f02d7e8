package io.github.ferdos.app.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Ints;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.picture.Picture;
import io.github.ferdos.core.record.GameRecord;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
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

  /** Writes pictures of one size as a GIF that rests on the last one and then starts again. */
  static final class Animation {
    private static final int PALETTE_SIZE = 256;

    /** The inks, and the blends along smoothed edges. They are the same in every frame. */
    private static final IndexColorModel COLOURS = colours();

    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    private static final int FRAME_CENTISECONDS = 70;
    private static final int REST_CENTISECONDS = 400;
    private static final byte[] LOOP_FOR_EVER = {1, 0, 0};

    private Animation() {}

    static void write(List<Picture> pictures, ImageOutputStream out) throws IOException {
      ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      BufferedImage before = null;
      for (int i = 0; i < pictures.size(); i++) {
        BufferedImage image = RasterCanvas.render(pictures.get(i));
        boolean last = i == pictures.size() - 1;
        // The frames in between hold only what changed, which keeps long games small.
        Rectangle area =
            before == null || last ? image.getRaster().getBounds() : difference(before, image);
        BufferedImage frame = reduce(image.getSubimage(area.x, area.y, area.width, area.height));
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
        metadata.mergeTree(FORMAT, settings(area, i == 0, last));
        writer.writeToSequence(new IIOImage(frame, null, metadata), null);
        before = image;
      }
      writer.endWriteSequence();
      writer.dispose();
    }

    /** Returns the box round the pixels that differ. If none does, a frame still needs one. */
    private static Rectangle difference(BufferedImage before, BufferedImage after) {
      int[] old = ((DataBufferInt) before.getRaster().getDataBuffer()).getData();
      int[] now = ((DataBufferInt) after.getRaster().getDataBuffer()).getData();
      int width = after.getWidth();
      int first = Math.max(0, Arrays.mismatch(old, now));
      Rectangle box = new Rectangle(first % width, first / width, 1, 1);
      for (int i = first; i < now.length; i++) {
        if (old[i] != now[i]) {
          box.add(new Rectangle(i % width, i / width, 1, 1));
        }
      }
      return box;
    }

    private static IIOMetadataNode settings(Rectangle area, boolean first, boolean last) {
      IIOMetadataNode root = new IIOMetadataNode(FORMAT);
      IIOMetadataNode place = child(root, "ImageDescriptor");
      place.setAttribute("imageLeftPosition", Integer.toString(area.x));
      place.setAttribute("imageTopPosition", Integer.toString(area.y));
      place.setAttribute("imageWidth", Integer.toString(area.width));
      place.setAttribute("imageHeight", Integer.toString(area.height));
      place.setAttribute("interlaceFlag", "FALSE");
      IIOMetadataNode timing = child(root, "GraphicControlExtension");
      timing.setAttribute("disposalMethod", "doNotDispose");
      timing.setAttribute("userInputFlag", "FALSE");
      timing.setAttribute("transparentColorFlag", "FALSE");
      timing.setAttribute("transparentColorIndex", "0");
      timing.setAttribute(
          "delayTime", Integer.toString(last ? REST_CENTISECONDS : FRAME_CENTISECONDS));
      if (first) {
        IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
        loop.setAttribute("applicationID", "NETSCAPE");
        loop.setAttribute("authenticationCode", "2.0");
        loop.setUserObject(LOOP_FOR_EVER);
      }
      return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
      IIOMetadataNode child = new IIOMetadataNode(name);
      parent.appendChild(child);
      return child;
    }

    /** Returns the image in the nearest colours. Drawing it onto an indexed image would dither. */
    static BufferedImage reduce(BufferedImage image) {
      BufferedImage reduced =
          new BufferedImage(
              image.getWidth(), image.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, COLOURS);
      WritableRaster raster = reduced.getRaster();
      for (int y = 0; y < image.getHeight(); y++) {
        for (int x = 0; x < image.getWidth(); x++) {
          raster.setDataElements(x, y, COLOURS.getDataElements(image.getRGB(x, y), null));
        }
      }
      return reduced;
    }

    private static IndexColorModel colours() {
      int[] inks = Ints.toArray(Picture.palette());
      int steps = (PALETTE_SIZE / (inks.length * (inks.length - 1) / 2)) - 1;
      IntStream.Builder blends = IntStream.builder();
      for (int i = 0; i < inks.length; i++) {
        for (int j = 0; j < i; j++) {
          for (int step = 0; step <= steps; step++) {
            blends.add(blend(inks[i], inks[j], step, steps));
          }
        }
      }
      int[] rgb = Arrays.copyOf(blends.build().toArray(), PALETTE_SIZE);
      return new IndexColorModel(8, rgb.length, rgb, 0, false, -1, DataBuffer.TYPE_BYTE);
    }

    private static int blend(int from, int to, int step, int steps) {
      int rgb = 0;
      for (int shift = 0; shift < 24; shift += 8) {
        int sum = (((from >> shift) & 0xff) * (steps - step)) + (((to >> shift) & 0xff) * step);
        rgb |= (sum / steps) << shift;
      }
      return rgb;
    }
  }
}
