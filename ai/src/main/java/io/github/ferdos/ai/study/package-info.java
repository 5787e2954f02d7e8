/**
 * Is a game fair? An {@link io.github.ferdos.ai.study.Examiner} studies one game and finds even
 * openings for it, and a {@link io.github.ferdos.ai.study.Sweep} compares many tweaks of a game.
 *
 * <pre>{@code
 * Position start = Variants.load().get("shapes:shape=line3").start(Size.of(4));
 * Study study = Examiner.create().study(start, Budget.steps(20).withSeed(1));
 * System.out.println(study.favours()); // prints white
 * }</pre>
 */
@NullMarked
package io.github.ferdos.ai.study;

import org.jspecify.annotations.NullMarked;
