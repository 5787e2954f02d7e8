/** The variants and players on offer, with those from plug-in jars. */
@NullMarked
package io.github.ferdos.app.plugins;

import org.jspecify.annotations.NullMarked;
