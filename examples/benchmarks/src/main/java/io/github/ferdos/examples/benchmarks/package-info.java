/** Measurements of speed, allocation and strength, through the public API. */
@NullMarked
package io.github.ferdos.examples.benchmarks;

import org.jspecify.annotations.NullMarked;
