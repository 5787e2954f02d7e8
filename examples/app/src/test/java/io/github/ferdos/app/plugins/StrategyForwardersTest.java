package io.github.ferdos.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.reflect.Reflection;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.match.Isolation;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A wrapper that lacked a method would run the interface's default in place of the player's. */
class StrategyForwardersTest {
  private static final Position START = Variants.load().get("normal").start();
  private static final Map<Class<?>, Object> SAMPLES =
      Map.of(
          Position.class,
          START,
          Budget.class,
          Budget.steps(7),
          int.class,
          2,
          Colour.class,
          Colour.BLACK,
          boolean.class,
          true,
          Move.class,
          START.legalMoves().get(3),
          Optional.class,
          Optional.empty());

  static Stream<Method> strategyMethods() {
    return methodsOf(Strategy.class);
  }

  @ParameterizedTest
  @MethodSource("strategyMethods")
  void aJarsStrategyGetsEveryCallUnderItsOwnLoader(Method method) throws Exception {
    Object[] arguments = Stream.of(method.getParameterTypes()).map(SAMPLES::get).toArray();
    Object result = SAMPLES.get(method.getReturnType());
    List<Object> seen = new ArrayList<>();
    Strategy own =
        Reflection.newProxy(
            Strategy.class,
            (proxy, called, given) -> {
              seen.add(called);
              seen.add(given == null ? List.of() : Arrays.asList(given));
              seen.add(Thread.currentThread().getContextClassLoader());
              return result;
            });

    try (JarLoader loader = new JarLoader(Path.of("unread.jar"))) {
      assertThat(method.invoke(new Forwarder(own, loader, null).as(Strategy.class), arguments))
          .isEqualTo(result);
      assertThat(seen).containsExactly(method, Arrays.asList(arguments), loader);
    }
  }

  @Test
  void anIsolatedStrategyLeavesNoMethodToItsDefault() {
    try (Isolation isolation = new Isolation(List.of(), 1);
        Strategy isolated = isolation.newPlayer("random")) {
      assertOverridesAll(isolated.getClass(), Strategy.class);
    }
  }

  @Test
  void aCheckedExceptionThatAJarSmugglesOutIsNamed() throws IOException {
    Strategy own = (position, budget) -> smuggle(new IOException("no model"));

    try (JarLoader loader = new JarLoader(Path.of("unread.jar"))) {
      Strategy wrapped = new Forwarder(own, loader, null).as(Strategy.class);
      assertThatThrownBy(() -> wrapped.choose(START, Budget.steps(1)))
          .hasToString("java.io.IOException: no model");
    }
  }

  /** Throws as Kotlin or Scala may, with no declaration. */
  @SuppressWarnings("unchecked")
  private static <E extends Exception> Move smuggle(Exception failure) throws E {
    throw (E) failure;
  }

  private static void assertOverridesAll(Class<?> wrapper, Class<?> type) {
    assertThat(methodsOf(type))
        .isNotEmpty()
        .allSatisfy(
            method ->
                assertThat(
                        wrapper
                            .getMethod(method.getName(), method.getParameterTypes())
                            .getDeclaringClass())
                    .as(method.getName())
                    .isEqualTo(wrapper));
  }

  private static Stream<Method> methodsOf(Class<?> type) {
    return Stream.of(type.getMethods()).filter(method -> !Modifier.isStatic(method.getModifiers()));
  }
}
