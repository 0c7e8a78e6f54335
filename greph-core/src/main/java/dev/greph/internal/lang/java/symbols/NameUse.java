package dev.greph.internal.lang.java.symbols;

import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A name in a source file, and what the compiler says that it stands for. Offsets are in bytes.
 *
 * @param target null if the name cannot be resolved
 * @param receiver for a member that is selected or called, the type in which it was looked up, if that is known
 * @param qualifierStart for a top-level type that is written with its package, where that package starts; otherwise {@code start}
 */
public record NameUse(
        int start,
        int end,
        String text,
        Role role,
        @Nullable Element target,
        @Nullable TypeMirror receiver,
        int qualifierStart) {
    /** How a name is used. */
    public enum Role {
        DECLARATION,
        /** A type, a variable or a package in code, or in an import that is not static. */
        REFERENCE,
        /** A method that is called or referred to with {@code ::}, or an annotation's element. */
        CALL,
        /** The constructor that {@code new}, {@code this} or {@code super} calls. */
        CONSTRUCTION,
        /** One of the members that a static import brings in. There is a use for each. */
        STATIC_IMPORT,
        JAVADOC
    }
}
