/**
 * The Maven goals. They turn a module and its settings into a {@link dev.greph.Search}, and log its results. They keep no
 * state between executions, so any number of modules may run them at once.
 */
@NullMarked
package dev.greph.maven;

import org.jspecify.annotations.NullMarked;
