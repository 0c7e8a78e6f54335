/**
 * Uses indexes in one search. An {@code IndexPlan} finds the indexes that cover the search's roots, asks their postings for the
 * candidate files, and guides the walk past the others once they are known to be unchanged.
 *
 * <p>An index never yields a result, so a false positive costs only time. Among the index's packages, each depends only on those
 * before it in this list: {@code format}, {@code build}, {@code watch}, {@code cache}, {@code query}.
 */
@NullMarked
package dev.greph.internal.index.query;

import org.jspecify.annotations.NullMarked;
