/**
 * Renames a Java symbol, or moves a class or a package.
 *
 * <p>{@code RenamePlanner} records what every affected name stands for, makes the edits in memory, and has the compiler
 * record the same again. Any difference, and any new compile error, refuses the whole rename.
 */
@NullMarked
package dev.greph.internal.lang.java.symbols.rename;

import org.jspecify.annotations.NullMarked;
