package io.github.ferdos.examples.neural;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import io.github.ferdos.ai.Network;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.io.File;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A network in an ONNX file. Each call runs on its caller's thread alone, which suits small models.
 * A file that breaks the contract is refused with {@link IllegalArgumentException}. Thread-safe.
 */
final class Model implements Network, AutoCloseable {
  static final String INPUT = "planes";
  private static final Set<String> OUTPUTS = Set.of("policy", "value");
  private static final Pattern TOO_NEW =
      Pattern.compile("Unsupported model IR version.*|Opset \\d+ is under development");

  // Every failure is also an exception, so its own log would only repeat it.
  private final OrtEnvironment runtime =
      OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);

  private final File file;

  /** The runtime forbids closing these while their session is open. */
  private final OrtSession.SessionOptions options = new OrtSession.SessionOptions();

  final OrtSession session;

  /** Closing waits for the calls under way, which would otherwise crash the process. */
  private final ReadWriteLock inUse = new ReentrantReadWriteLock();

  /** What the trainer wrote into the file. A model from elsewhere names no game. */
  private final Map<String, String> metadata;

  /** As the model declares them; below 0 if it takes any number. */
  private final long rows;

  private final long columns;

  Model(File file) {
    this.file = file;
    session = open();
    try {
      metadata = session.getMetadata().getCustomMetadata();
      long[] shape = checkForm();
      rows = shape[2];
      columns = shape[3];
      if (rows > 0 && columns > 0) {
        tryOn(Size.of((int) columns, (int) rows));
      }
    } catch (OrtException e) {
      close();
      throw cannotLoad(e);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private OrtSession open() {
    try {
      options.setIntraOpNumThreads(1);
      options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
      return runtime.createSession(file.getPath(), options);
    } catch (OrtException e) {
      options.close();
      throw cannotLoad(e);
    }
  }

  private IllegalArgumentException cannotLoad(OrtException e) {
    if (!file.isFile()) {
      return refusal("is not a file; name one with onnx:model=FILE");
    }
    Matcher tooNew = TOO_NEW.matcher(String.valueOf(e.getMessage()));
    return refusal(
        tooNew.find()
            ? "is too new for ONNX Runtime %s; export it with an older IR version or opset (%s)"
                .formatted(runtime.getVersion(), tooNew.group())
            : "cannot be loaded: " + e.getMessage());
  }

  /** Finds a wrong size, or outputs of the wrong shape, and spares a move the slow first run. */
  void tryOn(Size size) {
    evaluate(new float[2 * PLANES * size.area()], 2, size);
  }

  @Override
  public void checkPlayable(Position position) {
    Size size = position.board().size();
    checkSize(size);
    String fingerprint = metadata.get("ferdos.fingerprint");
    if (fingerprint != null && !fingerprint.equals(position.ruleset().fingerprint(size))) {
      throw refusal(
          "was trained on other rules than those of %s %s: on %s, as that was played then"
              .formatted(position.ruleset(), size, metadata.get("ferdos.game")));
    }
  }

  private void checkSize(Size size) {
    if ((rows > 0 && rows != size.rows()) || (columns > 0 && columns != size.columns())) {
      throw refusal("is for a board of %sx%s, not %s".formatted(columns, rows, size));
    }
  }

  /** Frees the runtime's memory, which the garbage collector never would. */
  @Override
  public void close() {
    inUse.writeLock().lock();
    try (options) {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    } finally {
      inUse.writeLock().unlock();
    }
  }

  /** Returns the shape of the input. */
  private long[] checkForm() throws OrtException {
    if (!session.getInputNames().equals(Set.of(INPUT))) {
      throw refusal("takes " + session.getInputNames() + ", and must take only " + INPUT);
    }
    if (!session.getOutputNames().containsAll(OUTPUTS)) {
      throw refusal("gives " + session.getOutputNames() + ", and must give policy and value");
    }
    for (String name : OUTPUTS) {
      floatShape(name, session.getOutputInfo());
    }
    long[] shape = floatShape(INPUT, session.getInputInfo());
    if (shape.length != 4 || (shape[1] > 0 && shape[1] != PLANES)) {
      throw refusal(
          "takes planes of shape %s, and must take [positions, %s, rows, columns]"
              .formatted(Arrays.toString(shape), PLANES));
    }
    if (shape[0] > 0) {
      throw refusal("takes only batches of " + shape[0] + "; export it with a dynamic first axis");
    }
    return shape;
  }

  private long[] floatShape(String name, Map<String, NodeInfo> nodes) {
    NodeInfo node = nodes.get(name);
    if (node != null
        && node.getInfo() instanceof TensorInfo tensor
        && tensor.type == OnnxJavaType.FLOAT) {
      return tensor.getShape();
    }
    throw refusal("must have " + name + " as a tensor of float32");
  }

  @Override
  public Output evaluate(float[] planes, int count, Size size) {
    checkSize(size);
    inUse.readLock().lock();
    try (OnnxTensor input = tensor(planes, count, size);
        OrtSession.Result result = session.run(Map.of(INPUT, input), OUTPUTS)) {
      return Output.of(
          read(result, "policy", count, 2, size.rows(), size.columns()),
          read(result, "value", count));
    } catch (OrtException e) {
      throw refusal("failed on a board of " + size + ": " + e.getMessage());
    } finally {
      inUse.readLock().unlock();
    }
  }

  OnnxTensor tensor(float[] planes, int count, Size size) throws OrtException {
    long[] shape = {count, PLANES, size.rows(), size.columns()};
    return OnnxTensor.createTensor(runtime, FloatBuffer.wrap(planes), shape);
  }

  /** Each position's numbers may also come as one flat row. */
  private float[] read(OrtSession.Result result, String name, long... wanted) {
    OnnxTensor tensor = (OnnxTensor) result.get(name).orElseThrow();
    long[] shape = tensor.getInfo().getShape();
    long[] flat = {wanted[0], Arrays.stream(wanted).skip(1).reduce(1, Math::multiplyExact)};
    if (!Arrays.equals(shape, wanted) && !Arrays.equals(shape, flat)) {
      throw refusal(
          "gives a %s of shape %s, not %s"
              .formatted(name, Arrays.toString(shape), Arrays.toString(wanted)));
    }
    FloatBuffer buffer = tensor.getFloatBuffer();
    float[] numbers = new float[buffer.remaining()];
    buffer.get(numbers);
    return numbers;
  }

  private IllegalArgumentException refusal(String why) {
    return new IllegalArgumentException("the model \"" + file + "\" " + why.strip());
  }
}
