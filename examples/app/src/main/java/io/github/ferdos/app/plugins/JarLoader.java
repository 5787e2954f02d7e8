package io.github.ferdos.app.plugins;

import com.google.common.collect.Iterators;
import io.github.ferdos.app.io.ExplainedException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one plug-in jar. Java's classes and Ferdos's are shared with the app. Any
 * other class or resource comes from the jar if it has one, so that the app's libraries do not hide
 * the versions that a plug-in bundles. Thread-safe.
 */
final class JarLoader extends URLClassLoader {
  /** The classics are a plug-in themselves, and a jar may hold a changed copy of one. */
  private static final Pattern SHARED = Pattern.compile("io\\.github\\.ferdos\\.(?!classics\\.)");

  static {
    registerAsParallelCapable();
  }

  final Path jar;

  JarLoader(Path jar) throws IOException {
    super(jar.toString(), new URL[] {jar.toUri().toURL()}, JarLoader.class.getClassLoader());
    this.jar = jar;
  }

  /** Returns the loader of an object that came from a jar, or of its {@link Forwarder}. */
  static Optional<JarLoader> of(Object object) {
    return object.getClass().getClassLoader() instanceof JarLoader loader
        ? Optional.of(loader)
        : Optional.empty();
  }

  /**
   * Runs the plug-in's code with this as the thread's context loader, which is where libraries look
   * for their services and resources.
   */
  <T extends @Nullable Object> T call(Supplier<T> code) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    boolean switches = !equals(before);
    if (switches) {
      thread.setContextClassLoader(this);
    }
    try {
      return code.get();
    } catch (NoClassDefFoundError e) {
      throw explain(e);
    } finally {
      if (switches) {
        thread.setContextClassLoader(before);
      }
    }
  }

  private RuntimeException explain(NoClassDefFoundError error) {
    if (!(error.getCause() instanceof ClassNotFoundException missing)) {
      throw error;
    }
    return new ExplainedException(
        "the class %s is missing; bundle its library in \"%s\", or name it in that jar's Class-Path"
            .formatted(missing.getMessage(), getName()),
        error);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      return isOwn(name) ? findClass(name) : super.loadClass(name, resolve);
    }
  }

  private boolean isOwn(String name) {
    String file = name.replace('.', '/') + ".class";
    return !SHARED.matcher(name).lookingAt()
        && findResource(file) != null
        && getPlatformClassLoader().getResource(file) == null;
  }

  @Override
  public @Nullable URL getResource(String name) {
    URL own = findResource(name);
    return own == null ? super.getResource(name) : own;
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return Iterators.asEnumeration(
        Iterators.concat(
            findResources(name).asIterator(), getParent().getResources(name).asIterator()));
  }
}
