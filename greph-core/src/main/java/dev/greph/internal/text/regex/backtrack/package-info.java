/**
 * Runs the trees that no finite automaton can: those with back-references, look-around, calls and verbs.
 *
 * <p>{@code BytecodeCompiler} turns a tree into {@code Bytecode}, which is immutable and shared. A {@code Backtracker}
 * belongs to one thread: it chooses where to try, and its {@code Machine} runs each attempt on a stack of its own, so the
 * length of the text never reaches the JVM's. {@code Relaxation} gives the automata a looser tree, with which they rule
 * out most lines beforehand.
 */
@NullMarked
package dev.greph.internal.text.regex.backtrack;

import org.jspecify.annotations.NullMarked;
