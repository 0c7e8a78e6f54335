/** Runs a check: a search for rules whose visitor holds the matches against a baseline, and gathers a report. */
@NullMarked
package dev.greph.internal.run.check;

import org.jspecify.annotations.NullMarked;
