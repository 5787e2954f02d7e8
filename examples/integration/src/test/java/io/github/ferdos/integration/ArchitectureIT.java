package io.github.ferdos.integration;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shape of the code. It needs every module compiled, so it runs after packaging. */
class ArchitectureIT {
  private static final String ROOT = "io.github.ferdos.";
  private static final String KINDS = ".*\\.(Pattern|Rectangle|Shape)(Engine|Rules)";
  private static final String BASE = System.getProperty("basedir", ".");
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importPaths(
              Stream.of(
                      "core",
                      "variants",
                      "ai",
                      "examples/app",
                      "examples/benchmarks",
                      "examples/classics",
                      "examples/custom-strategy",
                      "examples/custom-variant")
                  .map(module -> Path.of(BASE, "..", "..", module, "target", "classes"))
                  .toList());

  @Test
  void theAppsPackagesHaveNoCycles() {
    slices().matching(ROOT + "app.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @ParameterizedTest
  @CsvSource({
    "core.internal, core",
    "core.engine, core core.internal",
    "core, core.internal core.engine",
    "core.record, core core.internal",
    "core.picture, core core.record",
    "core.check, core core.internal",
    "core.proof, core core.internal",
    "variants, core",
    "ai.knowledge.., core core.internal core.engine",
    "ai.search.., core core.proof core.internal core.engine ai ai.knowledge ai.internal",
    "ai.internal, core core.internal core.engine core.record ai ai.knowledge.. ai.search..",
    "ai, core core.proof core.internal core.engine core.record ai.knowledge ai.search.. ai.internal",
    "ai.match, core core.internal core.record ai ai.internal",
    "ai.study, core core.internal ai ai.search.. ai.internal",
    "ai.learn, core core.internal ai ai.search",
    "ai.split, core core.internal core.engine ai ai.knowledge ai.internal",
    "ai.check, core core.internal ai",
  })
  void aLibraryPackageUsesOnlyThoseBelowIt(String name, String below) {
    Stream<String> ours = Pattern.compile(" ").splitAsStream(name + " " + below).map(ROOT::concat);
    Stream<String> others = Stream.of("java..", "com.google.common..", "org.jspecify..");
    classes()
        .that()
        .resideInAPackage(ROOT + name)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(Stream.concat(ours, others).toArray(String[]::new))
        .check(CLASSES);
  }

  @Test
  void anEngineKnowsOnlyTheValuesOfTheApi() {
    noClasses()
        .that()
        .resideInAPackage(ROOT + "core.engine")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*\\.core\\.(Position|Cursor|Ruleset|\\w*Rules)")
        .check(CLASSES);
  }

  @Test
  void theSearchesKnowNoKindOfEngine() {
    noClasses()
        .that()
        .resideInAPackage(ROOT + "ai.search..")
        .should()
        .dependOnClassesThat(describe("a kind of engine", type -> type.getName().matches(KINDS)))
        .check(CLASSES);
  }

  @ParameterizedTest
  @CsvSource({"app", "classics", "examples.benchmarks", "examples.strategy", "examples.variant"})
  void anExampleUsesOnlyExportedPackages(String name) {
    Set<String> exported = Exports.packages();
    noClasses()
        .that()
        .resideInAPackage(ROOT + name + "..")
        .should()
        .dependOnClassesThat(
            resideInAPackage(ROOT + ".")
                .and(resideOutsideOfPackage(ROOT + "classics"))
                .and(describe("another's", type -> !type.getPackageName().startsWith(ROOT + name)))
                .and(describe("not exported", type -> !exported.contains(type.getPackageName()))))
        .check(CLASSES);
  }

  @Test
  void exportedSignaturesNameOnlyJavaAndExportedPackages() throws IOException {
    Set<String> exported = Exports.packages();
    assertThat(
            Pattern.compile("\\b([a-z][a-z.]*)\\.[A-Z]")
                .matcher(Stubs.of(Exports.types()))
                .results()
                .map(name -> name.group(1))
                .distinct())
        .isNotEmpty()
        .allMatch(name -> name.startsWith("java.") || exported.contains(name));
  }

  @Test
  void noExportedTypeIsFrozenAsARecordOrBySealing() throws IOException {
    assertThat(Exports.types()).isNotEmpty().noneMatch(type -> type.isRecord() || type.isSealed());
  }
}
