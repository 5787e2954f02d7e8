package io.github.ferdos.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Makes plug-in jars whose classes are not on the tests' own class path. */
public final class TestJars {
  private static final String IMPORTS =
      "import io.github.ferdos.ai.*; import io.github.ferdos.core.*; import java.util.*;\n";

  private TestJars() {}

  /** Packs an example module, which the build has compiled but may not have packaged. */
  public static Path example(String module, Path folder) throws IOException {
    Path classes = Path.of("..", module, "target", "classes");
    Map<String, byte[]> entries = new HashMap<>();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        entries.put(
            classes.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
      }
    }
    return write(folder.resolve(module + ".jar"), entries);
  }

  /** Compiles the static members of a class {@code Plug} into a folder, for {@link #pack}. */
  public static Path compile(Path folder, String members, Path... otherSources) throws IOException {
    Path source = Files.createDirectories(folder).resolve("Plug.java");
    Files.writeString(source, IMPORTS + "public class Plug {\n" + members + "}");
    String classPath = System.getProperty("java.class.path");
    String[] args =
        Stream.concat(
                Stream.of("-proc:none", "-cp", classPath, "-d", folder, source),
                Stream.of(otherSources))
            .map(Object::toString)
            .toArray(String[]::new);
    int exit = ToolProvider.getSystemJavaCompiler().run(null, null, null, args);
    assertThat(exit).as("the compiler's exit code").isZero();
    return folder;
  }

  /** Packs only these members of {@code Plug}, each named as a provider of the service. */
  public static Path pack(Path compiled, Path jar, Class<?> service, String... members)
      throws IOException {
    Map<String, byte[]> entries = new HashMap<>();
    StringBuilder providers = new StringBuilder();
    for (String member : members) {
      String name = "Plug$" + member;
      entries.put(name + ".class", Files.readAllBytes(compiled.resolve(name + ".class")));
      providers.append(name).append('\n');
    }
    entries.put("Plug.class", Files.readAllBytes(compiled.resolve("Plug.class")));
    entries.put("META-INF/services/" + service.getName(), providers.toString().getBytes(UTF_8));
    return write(jar, entries);
  }

  static Path write(Path jar, Map<String, byte[]> entries) throws IOException {
    Files.createDirectories(jar.getParent());
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        out.putNextEntry(new JarEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return jar;
  }
}
