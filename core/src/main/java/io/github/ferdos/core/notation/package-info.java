/**
 * How people write moves, diagrams and positions: text in, letters and numbers out. It knows no
 * board and no rules. Not API: it may change in any release.
 */
@NullMarked
package io.github.ferdos.core.notation;

import org.jspecify.annotations.NullMarked;
