/** Runs a rewrite: a search whose visitor turns the matches of each file into a change. */
@NullMarked
package dev.greph.internal.run.rewrite;

import org.jspecify.annotations.NullMarked;
