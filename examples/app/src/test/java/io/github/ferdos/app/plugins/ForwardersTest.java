package io.github.ferdos.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A wrapper that leaves out a default method would hide what the wrapped code says. */
class ForwardersTest {
  private static final Board BOARD = Board.empty(Size.of(3));
  private static final Move MOVE = BOARD.moves(Colour.WHITE).get(0);
  private static final Rules PLAIN = (board, move, mover) -> Optional.empty();

  private JarLoader loader;

  @BeforeEach
  void openAJar(@TempDir Path folder) throws IOException {
    loader = new JarLoader(folder);
  }

  @Test
  void everyWrapperOfRulesPassesOnEveryMethod() throws Exception {
    assertForwards(Rules.class, PLAIN, Rules::misereOf);
    assertForwards(Rules.class, PLAIN, Rules::noMoveLoses);
    assertForwards(Rules.class, PLAIN, rules -> JarRules.of(rules, loader));
  }

  @Test
  void aJarsVariantPassesOnEveryMethod() throws Exception {
    assertForwards(
        Variant.class,
        Variant.of("plain", PLAIN),
        variant -> new Forwarder(variant, loader, null).as(Variant.class));
  }

  private static <T> void assertForwards(Class<T> type, T real, UnaryOperator<T> wrap)
      throws Exception {
    List<String> called = new ArrayList<>();
    T wrapper =
        wrap.apply(
            Reflection.newProxy(
                type,
                (proxy, method, arguments) -> {
                  called.add(method.getName());
                  return method.invoke(real, arguments);
                }));
    for (Method method : type.getMethods()) {
      if (!Modifier.isStatic(method.getModifiers())) {
        called.clear();
        method.invoke(
            wrapper,
            Arrays.stream(method.getParameterTypes()).map(ForwardersTest::sample).toArray());
        assertThat(called).as("%s", wrapper.getClass()).contains(method.getName());
      }
    }
  }

  private static Object sample(Class<?> type) {
    return Stream.of(
            BOARD, MOVE, Colour.WHITE, BOARD.size(), Options.parse(Variant.of("plain", PLAIN), ""))
        .filter(type::isInstance)
        .findFirst()
        .orElseThrow();
  }
}
