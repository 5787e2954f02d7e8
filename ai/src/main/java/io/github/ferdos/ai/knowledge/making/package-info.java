/** Knowledge of games in which filling a pattern wins. Not exported. */
@NullMarked
package io.github.ferdos.ai.knowledge.making;

import org.jspecify.annotations.NullMarked;
