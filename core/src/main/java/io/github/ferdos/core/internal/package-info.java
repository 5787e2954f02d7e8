/** What the library's own modules share. Not API: it may change in any release. */
@NullMarked
package io.github.ferdos.core.internal;

import org.jspecify.annotations.NullMarked;
