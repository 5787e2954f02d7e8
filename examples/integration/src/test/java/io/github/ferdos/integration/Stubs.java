package io.github.ferdos.integration;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Defaults;
import com.google.common.collect.Streams;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Prints types as Java source that has their visible declarations and nothing else. */
final class Stubs {
  private static final int MODIFIERS =
      Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;

  private Stubs() {}

  /** Returns a compilation unit for each top-level type, with an empty line between two. */
  static String of(List<Class<?>> types) {
    return types.stream()
        .filter(type -> type.getEnclosingClass() == null)
        .map(Stubs::unit)
        .collect(joining("\n"));
  }

  private static String unit(Class<?> type) {
    String home = type.getPackageName();
    String source = declaration(type).replace('$', '.');
    return "package %s;\n%s"
        .formatted(home, source.replaceAll("(java\\.lang|" + home + ")\\.(?=[A-Z])", ""));
  }

  private static String declaration(Class<?> type) {
    String members =
        Streams.concat(
                constructors(type),
                visible(type.getDeclaredFields())
                    .filter(field -> !field.isEnumConstant())
                    .map(Stubs::field)
                    .sorted(),
                visible(type.getDeclaredMethods())
                    .filter(method -> !type.isEnum() || !method.getName().matches("value(s|Of)"))
                    .map(Stubs::method)
                    .sorted(),
                Arrays.stream(type.getDeclaredClasses())
                    .filter(Exports::visible)
                    .map(Stubs::declaration)
                    .sorted())
            .map(member -> member.indent(2))
            .collect(joining());
    return heading(type) + " {\n" + members + "}\n";
  }

  private static String heading(Class<?> type) {
    String name = type.getSimpleName() + variables(type.getTypeParameters());
    Type[] interfaces = type.getGenericInterfaces();
    if (type.isInterface()) {
      return "public interface " + name + list(" extends ", interfaces);
    }
    if (type.isEnum()) {
      return "public enum " + name + list(" implements ", interfaces);
    }
    return modifiers(type.getModifiers())
        + "class "
        + name
        + (type.getSuperclass() == Object.class || !Exports.visible(type.getSuperclass())
            ? ""
            : list(" extends ", type.getGenericSuperclass()))
        + list(" implements ", interfaces);
  }

  /** Returns the ways to get an instance: an enum's constants, or a class's constructors. */
  private static Stream<String> constructors(Class<?> type) {
    if (type.isInterface()) {
      return Stream.empty();
    }
    if (type.isEnum()) {
      return Stream.of(
          Arrays.stream(type.getEnumConstants())
              .map(constant -> ((Enum<?>) constant).name())
              .collect(joining(", ", "", ";")));
    }
    List<String> visible =
        visible(type.getDeclaredConstructors())
            .map(constructor -> signature(constructor, type.getSimpleName()) + body(type))
            .sorted()
            .toList();
    // With none declared, the compiler would add a public one.
    return visible.isEmpty() ? Stream.of(type.getSimpleName() + "() {}") : visible.stream();
  }

  /** Returns a constructor's body, which must call a superclass whose only one takes objects. */
  private static String body(Class<?> type) {
    Constructor<?>[] above = type.getSuperclass().getDeclaredConstructors();
    int arguments = above.length == 1 ? above[0].getParameterCount() : 0;
    return arguments == 0
        ? " {}"
        : " { super(" + String.join(", ", Collections.nCopies(arguments, "null")) + "); }";
  }

  private static String field(Field field) {
    return "%s%s %s = %s;"
        .formatted(
            modifiers(field.getModifiers()),
            field.getGenericType().getTypeName(),
            field.getName(),
            field.getType() == char.class ? 0 : Defaults.defaultValue(field.getType()));
  }

  private static String method(Method method) {
    return (method.isDefault() ? "default " : "")
        + signature(method, method.getGenericReturnType().getTypeName() + " " + method.getName())
        + (Modifier.isAbstract(method.getModifiers()) ? ";" : " { throw null; }");
  }

  private static String signature(Executable member, String name) {
    String parameters =
        Streams.mapWithIndex(
                Arrays.stream(member.getGenericParameterTypes()),
                (type, index) -> type.getTypeName() + " p" + index)
            .collect(joining(", ", "(", ")"));
    return modifiers(member.getModifiers())
        + variables(member.getTypeParameters())
        + name
        + (member.isVarArgs() ? parameters.replaceAll("\\[](?= \\w+\\))", "...") : parameters)
        + list(" throws ", member.getGenericExceptionTypes());
  }

  private static String variables(TypeVariable<?>[] variables) {
    return variables.length == 0
        ? ""
        : Arrays.stream(variables)
            .map(v -> v.getName() + " extends " + names(" & ", v.getBounds()))
            .collect(joining(", ", "<", "> "));
  }

  private static String list(String keyword, Type... types) {
    return types.length == 0 ? "" : keyword + names(", ", types);
  }

  private static String names(String separator, Type[] types) {
    return Arrays.stream(types).map(Type::getTypeName).collect(joining(separator));
  }

  private static String modifiers(int modifiers) {
    return Modifier.toString(modifiers & MODIFIERS) + " ";
  }

  private static <M extends Member> Stream<M> visible(M[] members) {
    return Arrays.stream(members)
        .filter(member -> Exports.visible(member.getModifiers()) && !member.isSynthetic());
  }
}
