/**
 * Runs a search. The library's entry points and the commands both build a {@code Request}, and give it to {@code Pipeline}.
 *
 * <p>A request is an immutable value, and all that one run learns lies in its {@code RunContext}. The pipeline's stages come
 * one after another, and none calls an earlier one: ask git what has changed (and for a check, search the old code), ask the compiler about types, and scan the
 * files. A {@code Scan} plans the use of indexes, and walks with a {@code ScanWorker} on each thread. The worker lends each
 * file to a visitor, and a {@code MatchFinder} finds its matches and narrows them by the query's conditions.
 */
@NullMarked
package dev.greph.internal.run;

import org.jspecify.annotations.NullMarked;
