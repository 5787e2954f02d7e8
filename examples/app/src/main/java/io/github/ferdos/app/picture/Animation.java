package io.github.ferdos.app.picture;

import io.github.ferdos.core.picture.Picture;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;

/** Writes pictures of one size as a GIF that rests on the last one and then starts again. */
final class Animation {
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
      // Frames between the first and the last hold only what changed, which keeps long games small.
      Rectangle area =
          before == null || last ? image.getRaster().getBounds() : difference(before, image);
      BufferedImage frame =
          Palette.reduce(image.getSubimage(area.x, area.y, area.width, area.height));
      IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
      metadata.mergeTree(FORMAT, settings(area, i == 0, last));
      writer.writeToSequence(new IIOImage(frame, null, metadata), null);
      before = image;
    }
    writer.endWriteSequence();
    writer.dispose();
  }

  /** Returns the box round the pixels that differ, of which a new stone always makes some. */
  private static Rectangle difference(BufferedImage before, BufferedImage after) {
    int[] old = ((DataBufferInt) before.getRaster().getDataBuffer()).getData();
    int[] now = ((DataBufferInt) after.getRaster().getDataBuffer()).getData();
    Rectangle box = new Rectangle(-1, -1);
    int width = after.getWidth();
    for (int i = Arrays.mismatch(old, now); i < now.length; i++) {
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
}
