package io.github.ferdos.integration;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs a copy of the launcher with stubs for Java and Maven: always in a path with spaces, through
 * two symbolic links and from another directory.
 */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final Path ROOT = Path.of(System.getProperty("basedir", "."), "..", "..");

  private record Run(int exit, String out, String err) {}

  @TempDir Path folder;
  private Path clone;
  private Path bin;

  @BeforeEach
  void install() throws IOException {
    clone = Files.createDirectory(folder.resolve("a clone")).toRealPath();
    Files.copy(ROOT.resolve("ferdos"), clone.resolve("ferdos"), StandardCopyOption.COPY_ATTRIBUTES);
    for (String module :
        List.of(
            ".",
            "bom",
            "core",
            "variants",
            "ai",
            "examples",
            "examples/app",
            "examples/classics",
            "examples/custom-a")) {
      Files.createDirectories(clone.resolve(module).resolve("src/main"));
      Files.createFile(clone.resolve(module).resolve("pom.xml"));
    }
    bin = Files.createDirectory(folder.resolve("my bin"));
    for (String tool : List.of("dirname", "find", "mkdir", "mv", "readlink", "rm", "touch")) {
      stub(tool, "exec '%s' \"$@\"".formatted(onPath(tool)));
    }
    Files.createSymbolicLink(bin.resolve("relative"), Path.of("../a clone/ferdos"));
    Files.createSymbolicLink(folder.resolve("absolute"), bin.resolve("relative"));
    stubJava("17.0.1+12");
    stub("mvn", "echo compiling; mkdir -p examples/app/target");
  }

  @Test
  void itBuildsOnStandardErrorAndOnlyWhenTheSourcesAreNewer() throws Exception {
    Path jar = clone.resolve("examples/app/target/ferdos.jar");
    String out =
        "[-XX:SharedArchiveFile=%s][-Xlog:disable][-Xlog:all=warning,cds*=off:stderr][-Dferdos.progress=false][-jar][%s][show][c3 b2]"
            .formatted(jar.resolveSibling("ferdos-17.0.1+12.jsa"), jar);
    Run building = new Run(7, out, "ferdos: building the app\ncompiling\n");
    assertThat(launch()).isEqualTo(building);
    assertThat(launch()).isEqualTo(new Run(7, out, ""));
    Files.setLastModifiedTime(jar, FileTime.from(Instant.EPOCH));
    assertThat(launch()).isEqualTo(building);
  }

  @Test
  void itTriesToArchiveTheClassesOnceForEachJarAndJdk() throws Exception {
    Path target = clone.resolve("examples/app/target");
    launch();
    launch();
    assertThat(Files.readAllLines(bin.resolve("java.tries"))).hasSize(1);
    stubJava("25");
    launch();
    Files.setLastModifiedTime(target.resolve("ferdos-25.jsa"), FileTime.from(Instant.EPOCH));
    launch();
    assertThat(Files.readAllLines(bin.resolve("java.tries"))).hasSize(3);
    assertThat(target.toFile().list())
        .containsOnly("ferdos.jar", "ferdos-17.0.1+12.jsa", "ferdos-25.jsa");
  }

  @Test
  void aFailedBuildRunsNothing() throws Exception {
    stub("mvn", "exit 1");
    assertThat(launch())
        .isEqualTo(new Run(1, "", "ferdos: building the app\nferdos: the build failed\n"));
  }

  @Test
  void missingJavaIsNamed() throws Exception {
    Files.delete(bin.resolve("java"));
    assertRefused("Java was not found");
  }

  @Test
  void missingMavenIsNamed() throws Exception {
    Files.delete(bin.resolve("mvn"));
    assertRefused("Maven was not found");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_412-b08", "9+181", "11.0.2+9", "16-ea+3"})
  void oldJavaIsNamed(String version) throws Exception {
    stubJava(version);
    assertRefused("Java " + version + " is too old");
  }

  @ParameterizedTest
  @ValueSource(strings = {"17+35", "25.0.1+8-LTS", "100"})
  void newJavaRuns(String version) throws Exception {
    stubJava(version);
    assertThat(launch().exit).isEqualTo(7);
  }

  private void assertRefused(String message) throws Exception {
    Run run = launch();
    assertThat(run.exit).isOne();
    assertThat(run.out).isEmpty();
    assertThat(run.err).hasLineCount(1).contains(message);
  }

  private void stubJava(String version) throws IOException {
    stub(
        "java",
        """
        if [ "$1" = -fullversion ]; then echo 'openjdk full version "%s"' >&2; exit; fi
        case $1 in -XX:DumpLoadedClassList=*) echo >>"$0.tries" ;; esac
        printf '[%%s]' "$@"
        exit 7
        """
            .formatted(version));
  }

  private void stub(String name, String script) throws IOException {
    Path file = Files.writeString(bin.resolve(name), "#!/bin/sh\n" + script);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  private static Path onPath(String tool) {
    return Splitter.on(':')
        .splitToStream(System.getenv("PATH"))
        .map(directory -> Path.of(directory, tool))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow();
  }

  private Run launch() throws Exception {
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    ProcessBuilder builder =
        new ProcessBuilder(folder.resolve("absolute").toString(), "show", "c3 b2")
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().clear();
    builder.environment().put("PATH", bin.toString());
    Process process = builder.start();
    try {
      assertThat(process.waitFor(1, TimeUnit.MINUTES)).as("ended").isTrue();
    } finally {
      process.destroyForcibly();
    }
    return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
  }
}
