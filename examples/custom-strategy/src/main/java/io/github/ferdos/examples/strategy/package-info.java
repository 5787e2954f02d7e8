/** Two players, each written against the public API alone. */
@NullMarked
package io.github.ferdos.examples.strategy;

import org.jspecify.annotations.NullMarked;
