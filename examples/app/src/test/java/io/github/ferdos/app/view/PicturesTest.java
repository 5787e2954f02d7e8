package io.github.ferdos.app.view;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.picture.Picture;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Note;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class PicturesTest {
  private static final int WOOD = 0xe9c98a;
  private static final int BLACK = 0x1c1c1c;
  private static final int WHITE = 0xfcfcf8;
  private static final int RED = 0xd1242f;
  private static final GameRecord WON = game("normal 5x5 a1 e5 a3 e4 c1 d3 c3");

  @Test
  void aPngShowsEachStoneAndTheRectangle() throws IOException {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(Pictures.png(WON)));

    assertThat(inkNear(image, 0, 0)).isEqualTo(WHITE);
    assertThat(inkNear(image, 4, 4)).isEqualTo(BLACK);
    assertThat(inkNear(image, 0, 4)).isEqualTo(WOOD);
    assertThat(inkNear(image, 1, 0)).as("on the rectangle's side").isEqualTo(RED);
  }

  @Test
  void aGifsFramesBuildUpTheGameAndEndOnTheRectangle() throws IOException {
    ImageReader reader = readerOf(Pictures.gif(WON));
    assertThat(reader.getNumImages(true)).isEqualTo(8);

    BufferedImage screen = reader.read(0);
    for (int frame = 1; frame <= 6; frame++) {
      IIOMetadataNode tree =
          (IIOMetadataNode) reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
      IIOMetadataNode place =
          (IIOMetadataNode) tree.getElementsByTagName("ImageDescriptor").item(0);
      screen
          .getRaster()
          .setRect(
              Integer.parseInt(place.getAttribute("imageLeftPosition")),
              Integer.parseInt(place.getAttribute("imageTopPosition")),
              reader.read(frame).getRaster());
    }

    BufferedImage expected =
        Pictures.Animation.reduce(
            RasterCanvas.render(Picture.of(WON.position().undo()).withCaption("")));
    assertThat(Arrays.mismatch(pixels(screen), pixels(expected))).isEqualTo(-1);
    assertThat(inkNear(screen, 1, 0)).isEqualTo(WOOD);
    assertThat(inkNear(reader.read(7), 1, 0)).isEqualTo(RED);
  }

  @Test
  void aGifHasAFrameEvenForAMoveThatChangesNothing() throws IOException {
    Rules vanishing =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return Optional.empty();
          }

          @Override
          public Board after(Board board, Move move, Colour mover) {
            return board.without(Cells.of(board.size(), move.cell()));
          }

          @Override
          public OptionalInt maxPlies(Size size) {
            return OptionalInt.of(10);
          }
        };
    Position game = Ruleset.of(Variant.of("vanishing", vanishing)).start().play("a1 a1 a1 a1");

    assertThat(readerOf(Pictures.gif(GameRecord.of(game))).getNumImages(true)).isEqualTo(5);
  }

  private static ImageReader readerOf(byte[] gif) {
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
    return reader;
  }

  @Test
  void aPngDrawsAnyLabelAndABoxForALetterThatItLacks() {
    assertThat(labelled("A")).isNotEqualTo(labelled("B")).isNotEqualTo(labelled("黒"));
    assertThat(labelled("黒")).isEqualTo(labelled("😀")).isNotEqualTo(labelled(""));
  }

  private static byte[] labelled(String label) {
    return Pictures.png(WON.withNote(WON.position(), Note.empty().withLabel(Cell.of(0, 4), label)));
  }

  @Test
  void theLargestBoardCanBeDrawnBeforeAnyMove() throws IOException {
    BufferedImage image =
        ImageIO.read(new ByteArrayInputStream(Pictures.gif(game("misere 25x25"))));

    assertThat(image.getWidth()).isEqualTo(1064);
  }

  @Test
  void aPlayersNameStaysTextInSvg() throws Exception {
    String name = "</title><script>&\uFFFF";
    byte[] svg = Pictures.svg(WON.withPlayer(Colour.WHITE, name));

    Document document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg));

    assertThat(document.getElementsByTagName("script").getLength()).isZero();
    assertThat(document.getElementsByTagName("title").item(0).getTextContent())
        .contains("</title><script>&", "White wins");
  }

  private static GameRecord game(String line) {
    return GameRecord.of(Position.parse(line, Variants.load()));
  }

  /** Returns the colour left of a 5x5 cell's centre, clear of the move's number. */
  private static int inkNear(BufferedImage image, int column, int row) {
    return image.getRGB(64 + 64 * column - 16, 64 + 64 * (4 - row)) & 0xffffff;
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
