package io.github.ferdos.app.plugins;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.Rules;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Passes every call on to a jar's variant, provider or strategy, {@linkplain JarLoader#call under
 * the jar's loader}, and wraps the rules and strategies that those make.
 *
 * @param id what a provider goes by, in place of its own id
 */
record Forwarder(Object target, JarLoader loader, @Nullable String id)
    implements InvocationHandler {

  static <T extends Plugin> T wrap(Class<T> type, T plugin, @Nullable String id) {
    return new Forwarder(plugin, JarLoader.of(plugin).orElseThrow(), id).as(type);
  }

  /** Returns what an object forwards to, or the object itself if it is no such proxy. */
  static Object unwrap(Object object) {
    return Proxy.isProxyClass(object.getClass())
            && Proxy.getInvocationHandler(object) instanceof Forwarder forwarder
        ? forwarder.target
        : object;
  }

  <T> T as(Class<T> type) {
    return type.cast(Proxy.newProxyInstance(loader, new Class<?>[] {type}, this));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) {
    if (id != null && method.getName().equals("id")) {
      return id;
    }
    if (method.getName().equals("equals")) {
      Object other = requireNonNull(arguments)[0];
      return other != null && target.equals(unwrap(other));
    }
    Object result = loader.call(() -> forward(method, arguments));
    if (method.getReturnType() == Strategy.class) {
      requireNonNull(result, "no strategy was created");
      return new Forwarder(result, loader, null).as(Strategy.class);
    }
    // Rules that are only data resemble themselves. They stay as they are, for their fast engine.
    return result instanceof Rules rules
            && method.getReturnType() == Rules.class
            && !Optional.of(rules).equals(loader.call(rules::resembles))
        ? JarRules.of(rules, loader)
        : result;
  }

  private @Nullable Object forward(Method method, Object @Nullable [] arguments) {
    try {
      return method.invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      Throwable cause = requireNonNullElse(e.getCause(), e);
      Throwables.throwIfUnchecked(cause);
      throw new ExplainedException(cause.toString(), cause);
    }
  }
}
