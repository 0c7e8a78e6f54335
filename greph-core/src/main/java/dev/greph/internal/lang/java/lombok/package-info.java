/**
 * Writes the declarations that Lombok would generate into the text of a Java source, so that javac can resolve their uses.
 * Lombok itself is never run: it is an annotation processor, and so code of the project. Only signatures are generated.
 *
 * <p>{@code LombokExpander} is the entry point. It depends on {@code code.tree}, and knows nothing of the compiler.
 */
@NullMarked
package dev.greph.internal.lang.java.lombok;

import org.jspecify.annotations.NullMarked;
