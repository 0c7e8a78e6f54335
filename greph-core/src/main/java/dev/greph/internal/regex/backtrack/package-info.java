/**
 * Runs, on joni, the trees that no finite automaton can: those with back-references, look-around and their kin.
 *
 * <p>joni never sees the user's pattern. It gets one written from the tree, in which every class and assertion is spelled
 * out, so both kinds of engine share one meaning for them.
 */
@NullMarked
package dev.greph.internal.regex.backtrack;

import org.jspecify.annotations.NullMarked;
