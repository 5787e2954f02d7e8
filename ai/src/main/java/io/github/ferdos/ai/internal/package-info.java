/** What the players share: the choice of knowledge, guides, budgets, notes and reports. */
@NullMarked
package io.github.ferdos.ai.internal;

import org.jspecify.annotations.NullMarked;
