package io.github.ferdos.integration;

import static java.util.stream.Collectors.toSet;

import com.google.common.reflect.ClassPath;
import com.google.common.reflect.ClassPath.ClassInfo;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.classics.Classics;
import io.github.ferdos.core.Board;
import io.github.ferdos.variants.Normal;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the three libraries and the classics export to everyone, by their module descriptors. */
final class Exports {
  private Exports() {}

  static Set<String> packages() {
    Path[] libraries =
        Stream.of(Board.class, Normal.class, Strategy.class, Classics.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .map(url -> Path.of(URI.create(url.toString())))
            .toArray(Path[]::new);
    return ModuleFinder.of(libraries).findAll().stream()
        .flatMap(module -> module.descriptor().exports().stream())
        .filter(export -> !export.isQualified())
        .map(ModuleDescriptor.Exports::source)
        .collect(toSet());
  }

  /** Returns the types that a user can name, nested ones included, in order of name. */
  static List<Class<?>> types() throws IOException {
    Set<String> packages = packages();
    return ClassPath.from(Exports.class.getClassLoader()).getAllClasses().stream()
        .filter(info -> packages.contains(info.getPackageName()))
        .sorted(Comparator.comparing(ClassInfo::getName))
        .<Class<?>>map(ClassInfo::load)
        .filter(Exports::visible)
        .toList();
  }

  static boolean visible(Class<?> type) {
    return visible(type.getModifiers())
        && (type.getEnclosingClass() == null || visible(type.getEnclosingClass()));
  }

  static boolean visible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}
