package io.github.ferdos.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Splitter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles and runs every {@code java} block in the README and in docs/, and the example in each
 * exported package's Javadoc.
 *
 * <p>A block that starts with {@code public} declares a class, which all blocks of its page can
 * use. Any other block is statements, run on their own. The exported packages and the commonest of
 * Java's are imported. A comment {@code // prints TEXT} must match a line that its block prints.
 */
class DocsTest {
  private static final Path ROOT = Path.of(System.getProperty("basedir", "."), "..", "..");
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```java *\\R(.*?)^ *```");
  private static final Pattern JAVADOC_BLOCK =
      Pattern.compile("(?s)<pre>\\{@code\\R(.*?) \\* }</pre>");
  private static final Pattern CLASS =
      Pattern.compile("(?:import .*\\s+)*public (?:\\w+ )*?(?:class|interface|record|enum) (\\w+)");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;");
  private static final Pattern PRINTS = Pattern.compile("// prints (.*)");

  private record Block(Path page, int line, String code) {
    String packageName() {
      return "page_" + ROOT.relativize(page).toString().replaceAll("\\W", "_");
    }

    Optional<String> declaredClass() {
      Matcher declaration = CLASS.matcher(code);
      return declaration.lookingAt() ? Optional.of(declaration.group(1)) : Optional.empty();
    }

    String className() {
      return declaredClass().orElse("Line" + line);
    }

    /** Keeps the page's line numbers, for the compiler's messages and for stack traces. */
    String source(String imports) {
      String own = IMPORT.matcher(code).results().map(MatchResult::group).collect(joining());
      String head = "package " + packageName() + ";" + imports + own;
      String body = "\n".repeat(line) + IMPORT.matcher(code).replaceAll("");
      return declaredClass().isPresent()
          ? head + body
          : head
              + "public class "
              + className()
              + " { public static void run() throws Exception {"
              + body
              + "}}";
    }
  }

  @TestFactory
  Stream<DynamicTest> everyJavaExampleCompilesAndRuns(@TempDir Path folder) throws Exception {
    List<Block> blocks = blocks();
    assertThat(blocks).isNotEmpty();
    ClassLoader loader = compile(blocks, folder);
    return blocks.stream()
        .filter(block -> block.declaredClass().isEmpty())
        .map(
            block ->
                dynamicTest(
                    ROOT.relativize(block.page) + ":" + block.line, () -> run(block, loader)));
  }

  @Test
  void everyMavenSnippetNamesThisVersion() throws IOException {
    Pattern version = Pattern.compile("<artifactId>ferdos-\\w+</artifactId>\\s*<version>(.*?)<");
    String current =
        version
            .matcher(Files.readString(ROOT.resolve("pom.xml")))
            .results()
            .findFirst()
            .orElseThrow()
            .group(1);
    List<String> named = new ArrayList<>();
    List<Path> files = new ArrayList<>(pages());
    files.add(ROOT.resolve("examples/embedding/pom.xml"));
    for (Path page : files) {
      version.matcher(Files.readString(page)).results().forEach(found -> named.add(found.group(1)));
    }
    assertThat(named).containsOnly(current);
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"));
        Stream<Path> top = Files.list(ROOT)) {
      return Stream.concat(top, docs)
          .filter(file -> file.toString().endsWith(".md"))
          .sorted()
          .toList();
    }
  }

  private static List<Block> blocks() throws IOException {
    List<Block> blocks = new ArrayList<>();
    for (Path page : pages()) {
      String text = Files.readString(page);
      for (MatchResult found : BLOCK.matcher(text).results().toList()) {
        int line = (int) text.substring(0, found.start(1)).lines().count();
        blocks.add(new Block(page, line, found.group(1).stripIndent()));
      }
    }
    for (String name : Exports.packages()) {
      blocks.add(javadocExample(name));
    }
    return blocks;
  }

  private static Block javadocExample(String packageName) throws IOException {
    String module =
        packageName.endsWith(".classics")
            ? "examples/classics"
            : Splitter.on('.').splitToList(packageName).get(3);
    Path page =
        ROOT.resolve(
            module + "/src/main/java/" + packageName.replace('.', '/') + "/package-info.java");
    String text = Files.readString(page);
    Matcher example = JAVADOC_BLOCK.matcher(text);
    assertThat(example.find()).as("%s has an example", packageName).isTrue();
    int line = (int) text.substring(0, example.start(1)).lines().count();
    return new Block(page, line, example.group(1).replaceAll("(?m)^ \\*", ""));
  }

  private static ClassLoader compile(List<Block> blocks, Path folder) throws Exception {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")));
    String imports = imports();
    for (Block block : blocks) {
      Path directory = Files.createDirectories(folder.resolve(block.packageName()));
      Path file = directory.resolve(block.className() + ".java");
      arguments.add(
          Files.writeString(file, block.source(imports), StandardOpenOption.CREATE_NEW).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    assertThat(exit).as("%s", errors.toString(UTF_8)).isZero();
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, DocsTest.class.getClassLoader());
  }

  private static String imports() {
    List<String> packages =
        new ArrayList<>(
            List.of(
                "java.nio.file",
                "java.time",
                "java.util",
                "java.util.concurrent",
                "java.util.concurrent.atomic"));
    packages.addAll(Exports.packages());
    return packages.stream().map(name -> "import " + name + ".*;").collect(joining());
  }

  private static void run(Block block, ClassLoader loader) throws Exception {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream console = System.out;
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      loader.loadClass(block.packageName() + "." + block.className()).getMethod("run").invoke(null);
    } finally {
      System.setOut(console);
    }
    List<String> promised =
        PRINTS.matcher(block.code).results().map(found -> found.group(1).strip()).toList();
    assertThat(printed.toString(UTF_8).lines().toList())
        .as("%s:%s", block.page.getFileName(), block.line)
        .containsAll(promised);
  }
}
