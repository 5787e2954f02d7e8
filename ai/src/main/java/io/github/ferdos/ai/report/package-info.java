/** Pages and spreadsheet cells in which text stays text. Not exported. */
@NullMarked
package io.github.ferdos.ai.report;

import org.jspecify.annotations.NullMarked;
