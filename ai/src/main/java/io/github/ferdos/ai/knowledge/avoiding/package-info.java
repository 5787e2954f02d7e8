/** Knowledge of games in which filling a pattern loses. Not exported. */
@NullMarked
package io.github.ferdos.ai.knowledge.avoiding;

import org.jspecify.annotations.NullMarked;
