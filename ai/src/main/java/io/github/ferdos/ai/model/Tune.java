package io.github.ferdos.ai.model;

public final class Tune {
  public static final java.util.Map<String, int[]> ALL = new java.util.HashMap<>();

  public static int[] of(String name, int... w) {
    String p = System.getProperty(name);
    if (p != null) {
      for (String kv : p.split(",", -1)) {
        String[] s = kv.split("=", -1);
        w[Integer.parseInt(s[0])] = Integer.parseInt(s[1]);
      }
    }
    ALL.put(name, w);
    return w;
  }
}
