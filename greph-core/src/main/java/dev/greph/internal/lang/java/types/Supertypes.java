package dev.greph.internal.lang.java.types;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * All the types that a class inherits from, and the class itself.
 *
 * @param unknown the name of a supertype that could not be resolved, if there is one
 */
public record Supertypes(Set<TypeElement> known, @Nullable String unknown) {
    public static Supertypes of(TypeElement type) {
        return of(type, true);
    }

    static Supertypes of(TypeElement type, boolean withInterfaces) {
        Set<TypeElement> known = new LinkedHashSet<>();
        String unknown = null;
        Deque<TypeElement> pending = new ArrayDeque<>(List.of(type));
        while (!pending.isEmpty()) {
            TypeElement next = pending.removeFirst();
            if (known.add(next)) {
                List<TypeMirror> direct = new ArrayList<>(withInterfaces ? next.getInterfaces() : List.of());
                direct.add(next.getSuperclass());
                for (TypeMirror each : direct) {
                    if (each.getKind() == TypeKind.ERROR) {
                        unknown = each.toString();
                    } else if (each instanceof DeclaredType declared) {
                        pending.add((TypeElement) declared.asElement());
                    }
                }
            }
        }
        return new Supertypes(known, unknown);
    }
}
