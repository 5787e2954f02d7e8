package io.github.ferdos.integration;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Has japicmp compare the exported classes with the stubs of the API that was promised. */
class CompatibilityTest {
  private static final Path BASELINE = Path.of(System.getProperty("basedir", "."), "api.txt");
  private static final Pattern TYPE = Pattern.compile("(?:class|interface|enum) (\\w+)");

  @TempDir Path folder;

  @BeforeAll
  static void freezeOnRequest() throws IOException {
    if (Boolean.getBoolean("ferdos.freezeApi")) {
      Files.writeString(BASELINE, Stubs.of(Exports.types()));
    }
  }

  @Test
  void nothingBreaksAProgramWrittenAgainstTheBaseline() throws IOException {
    assertThat(breaks(compile(Files.readString(BASELINE)), exported())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | interface A { void a(); }          | interface A {}
          true  | interface A {}                     | interface A { void a(); }
          true  | interface A { default void a() {} } | interface A { void a(); }
          true  | interface A { int a(); }           | interface A { long a(); }
          true  | interface A { Class<Long> a(); }   | interface A { Class<Byte> a(); }
          true  | interface A { void a(); }          | interface A { void a() throws Exception; }
          true  | interface A {}                     | interface B {}
          true  | class A {}                         | final class A {}
          true  | class A { protected void a() {} }  | class A {}
          false | interface A {}                     | interface A { default void a() {} }
          false | interface A extends Runnable { default void run() {} } | interface A extends Runnable { default void run() {} class B implements A {} }
          false | final class A {}                   | final class A { public void a() {} }
          """)
  void breaksAreToldFromAdditions(boolean broken, String before, String after) throws IOException {
    String report = breaks(compile("public " + before), compile("public " + after));
    assertThat(!report.isEmpty()).as(report).isEqualTo(broken);
  }

  /** Describes the source and binary incompatibilities, or returns the empty string. */
  private static String breaks(JApiCmpArchive before, JApiCmpArchive after) {
    Options options = Options.newDefault();
    options.setOutputOnlyModifications(true);
    List<JApiClass> broken =
        new JarArchiveComparator(JarArchiveComparatorOptions.of(options)).compare(before, after);
    // japicmp faults a new class for the interfaces it implements, but no old program can name it.
    broken.removeIf(type -> type.getChangeStatus() == JApiChangeStatus.NEW);
    broken.removeIf(type -> type.isBinaryCompatible() && type.isSourceCompatible());
    return broken.isEmpty() ? "" : new StdoutOutputGenerator(options, broken).generate();
  }

  private JApiCmpArchive exported() throws IOException {
    Path classes = Files.createTempDirectory(folder, "classes");
    for (Class<?> type : Exports.types()) {
      String name = type.getName().replace('.', '/') + ".class";
      Files.createDirectories(classes.resolve(name).getParent());
      try (InputStream bytes = type.getResourceAsStream("/" + name)) {
        Files.copy(bytes, classes.resolve(name));
      }
    }
    return jar(classes);
  }

  private JApiCmpArchive compile(String stubs) throws IOException {
    Path classes = Files.createTempDirectory(folder, "classes");
    List<String> arguments =
        new ArrayList<>(List.of("-cp", classes.toString(), "-d", classes.toString()));
    for (String unit : Splitter.on("\n\n").split(stubs)) {
      Matcher type = TYPE.matcher(unit);
      assertThat(type.find()).as("a type in \"%s\"", unit).isTrue();
      Path source = Files.createTempDirectory(folder, "unit").resolve(type.group(1) + ".java");
      arguments.add(Files.writeString(source, unit).toString());
    }
    run("javac", arguments.toArray(String[]::new));
    return jar(classes);
  }

  private static JApiCmpArchive jar(Path classes) {
    Path jar = Path.of(classes + ".jar");
    run("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
    return new JApiCmpArchive(jar.toFile(), "");
  }

  private static void run(String tool, String... arguments) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
        .as("the exit code of %s", tool)
        .isZero();
  }
}
