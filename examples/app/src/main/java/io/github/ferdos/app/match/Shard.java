package io.github.ferdos.app.match;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of a match's disjoint parts, counted from 1. */
public record Shard(int index, int count) {
  public static final Shard WHOLE = new Shard(1, 1);

  /** A merge keeps every shard's file open. */
  static final int MAX_COUNT = 1000;

  private static final Pattern FORM = Pattern.compile("(\\d{1,9}) ?/ ?(\\d{1,9})");

  public Shard {
    checkArgument(count <= MAX_COUNT, "a match has at most %s shards, not %s", MAX_COUNT, count);
    checkArgument(
        index >= 1 && index <= count, "there is no shard %s/%s; they count from 1", index, count);
  }

  public static Shard parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    checkArgument(
        parts.matches(), "\"%s\" is not a shard; write 2/8 for the second of eight", text);
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
