/** Tests rules against their own examples, and against ast-grep's test files and snapshots. */
@NullMarked
package dev.greph.internal.run.test;

import org.jspecify.annotations.NullMarked;
