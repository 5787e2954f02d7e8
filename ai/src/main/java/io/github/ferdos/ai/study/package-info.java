/**
 * Is a game fair? An {@link io.github.ferdos.ai.study.Examiner} studies one game and finds even
 * openings for it, and a {@link io.github.ferdos.ai.study.Sweep} compares many tweaks of a game.
 */
@NullMarked
package io.github.ferdos.ai.study;

import org.jspecify.annotations.NullMarked;
