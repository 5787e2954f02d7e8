package io.github.ferdos.ai.match;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Ticker;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Times calls into players from a thread of its own, so that it notices one that never returns. It
 * counts its own ticks and reads no clock: a pause of the whole process, for garbage collection or
 * at Ctrl-Z, costs a player nothing. Thread-safe.
 */
final class Watchdog {
  private static final long TICK_MILLIS = 10;
  private static final long STUCK_MILLIS = 1000;

  final RunningTime runningTime = new RunningTime(Ticker.systemTicker());

  /** Walking this list takes no memory, so a heap that is full for a moment stops no tick. */
  private final List<Watch> watches = new CopyOnWriteArrayList<>();

  /** Waits for one tick, and then counts it against every call. One thread does nothing else. */
  void tick() {
    try {
      Thread.sleep(TICK_MILLIS);
    } catch (InterruptedException e) {
      throw new IllegalStateException("the match's watchdog was interrupted", e);
    }
    runningTime.read();
    watches.forEach(Watch::tick);
  }

  /**
   * Times this thread until the watch is stopped. Past the limit, the alarm runs once, on another
   * thread, and then this one is interrupted.
   */
  Watch watch(String player, long millis, Runnable alarm) {
    Watch watch = new Watch(player, millis, alarm);
    watches.add(watch);
    return watch;
  }

  /** Returns how many of a player's calls overran and have ignored the interrupt. */
  long stuckCalls(String player) {
    return watches.stream().filter(w -> w.player.equals(player) && w.isStuck()).count();
  }

  /** Gives up on every call that is still under way. */
  void expireAll() {
    watches.forEach(Watch::expire);
  }

  /** One call. */
  final class Watch {
    private final Thread thread = Thread.currentThread();
    private final String player;
    private final Runnable alarm;
    private long millisLeft;
    private boolean armed = true;

    private Watch(String player, long millis, Runnable alarm) {
      this.player = player;
      this.millisLeft = millis;
      this.alarm = alarm;
    }

    /** Also clears the interrupt flag, whoever set it, for it would stop the next player. */
    synchronized void stop() {
      armed = false;
      watches.remove(this);
      Thread.interrupted();
    }

    private synchronized void tick() {
      millisLeft -= TICK_MILLIS;
      if (millisLeft <= -TICK_MILLIS) { // The first tick may have come at once.
        expire();
      }
    }

    private synchronized void expire() {
      if (armed) {
        armed = false;
        alarm.run();
        thread.interrupt();
      }
    }

    private synchronized boolean isStuck() {
      return millisLeft < -STUCK_MILLIS;
    }
  }

  /**
   * Wall-clock time without the pauses of the whole process. The {@link Watchdog} reads it at every
   * tick, so a long gap between two readings was a pause. Thread-safe.
   */
  static final class RunningTime extends Ticker {
    private static final long LONGEST_GAP = MILLISECONDS.toNanos(50);

    private final Ticker wallClock;
    private long lastReading;
    private long nanos;

    RunningTime(Ticker wallClock) {
      this.wallClock = wallClock;
      this.lastReading = wallClock.read();
    }

    @Override
    public synchronized long read() {
      long now = wallClock.read();
      nanos += Math.min(now - lastReading, LONGEST_GAP);
      lastReading = now;
      return nanos;
    }
  }
}
