/** The built-in players, registered as any plug-in would be. Not exported. */
@NullMarked
package io.github.ferdos.ai.providers;

import org.jspecify.annotations.NullMarked;
