/**
 * Finds the uses and the subtypes of a Java symbol, by asking the JDK's compiler what each name stands for.
 *
 * <p>Only the files that hold the symbol's name are attributed, and in those only the method bodies that hold it. A {@code
 * Skeleton} cuts the rest. Nothing is generated, and no code of the project runs.
 */
@NullMarked
package dev.greph.internal.lang.java.symbols;

import org.jspecify.annotations.NullMarked;
