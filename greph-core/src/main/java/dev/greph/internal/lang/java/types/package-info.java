/**
 * Conditions on the types of Java expressions, which the JDK's compiler answers. It sees only pruned copies of the files
 * that match by syntax and of the sources that they refer to. It generates nothing, and runs none of the project's code.
 *
 * <p>Depends on {@code code.tree} and {@code imports}. Only {@code Compilation} and the classes that it uses refer to the
 * compiler, so nothing of that is loaded until there is a question. A {@code TypeChecker} is thread-safe.
 */
@NullMarked
package dev.greph.internal.lang.java.types;

import org.jspecify.annotations.NullMarked;
