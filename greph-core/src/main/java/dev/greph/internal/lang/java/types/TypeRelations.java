package dev.greph.internal.lang.java.types;

import com.sun.source.util.JavacTask;
import dev.greph.code.QueryException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * Finds the types that conditions name, and tells whether others are their subtypes. The compiler's own test will not do:
 * to avoid further errors, it takes a type that is missing for a subtype of everything.
 */
final class TypeRelations {
    private final Elements elements;
    private final Types types;
    private final Map<String, Set<String>> meanings;
    private final Map<String, Optional<TypeElement>> byName = new HashMap<>();

    TypeRelations(JavacTask task, Map<String, Set<String>> meanings) {
        elements = task.getElements();
        types = task.getTypes();
        this.meanings = meanings;
    }

    /** Returns the type that a condition names, as a unit would read the name, or throws {@link QueryException}. */
    TypeMirror named(String name, Unit unit) {
        if (name.endsWith("[]")) {
            return types.getArrayType(named(name.substring(0, name.length() - 2), unit));
        }
        for (TypeKind kind : TypeKind.values()) {
            if (kind.isPrimitive() && kind.name().toLowerCase(Locale.ROOT).equals(name)) {
                return types.getPrimitiveType(kind);
            }
        }
        List<String> own = new ArrayList<>(unit.meanings.getOrDefault(name, List.of()));
        own.add(name.contains(".") ? 0 : own.size(), name);
        for (String candidate : own) {
            TypeElement found = find(candidate);
            if (found != null) {
                return found.asType();
            }
        }
        // A file can have a value of a type that it never names. The other files then tell what is meant.
        List<TypeElement> elsewhere = meanings.getOrDefault(name, Set.of()).stream()
                .map(this::find)
                .filter(Objects::nonNull)
                .toList();
        if (elsewhere.size() == 1) {
            return elsewhere.get(0).asType();
        } else if (elsewhere.size() > 1) {
            throw new QueryException("the type `" + name + "` is ambiguous: it may be any of " + elsewhere);
        }
        throw new QueryException(TypeCondition.unknown(name));
    }

    private @Nullable TypeElement find(String name) {
        return byName.computeIfAbsent(
                        name,
                        key -> Optional.ofNullable(elements.getTypeElement(key))
                                .filter(element -> element.asType().getKind() == TypeKind.DECLARED))
                .orElse(null);
    }

    /** Type arguments do not count, nothing is boxed or widened, and {@code null} is of no type. */
    Answer isSubtype(TypeMirror type, TypeMirror target) {
        return switch (type.getKind()) {
            case ERROR -> Answer.unknown(type.toString());
            case TYPEVAR -> isSubtype(((TypeVariable) type).getUpperBound(), target);
            case INTERSECTION ->
                ((IntersectionType) type)
                        .getBounds().stream()
                                .map(bound -> isSubtype(bound, target))
                                .reduce(
                                        Answer.NO,
                                        (one, other) -> one.holds() || other.equals(Answer.NO) ? one : other);
            case ARRAY ->
                target instanceof ArrayType array
                        ? isSubtype(((ArrayType) type).getComponentType(), array.getComponentType())
                        : of(types.isSubtype(types.getArrayType(types.getPrimitiveType(TypeKind.INT)), target));
            case DECLARED, UNION ->
                target instanceof DeclaredType wanted && types.asElement(type) instanceof TypeElement element
                        ? inherits(element, (TypeElement) wanted.asElement())
                        : Answer.NO;
            default -> of(type.getKind() == target.getKind());
        };
    }

    private Answer inherits(TypeElement start, TypeElement target) {
        Answer otherwise = of(target.getQualifiedName().contentEquals("java.lang.Object"));
        Set<TypeElement> seen = new HashSet<>();
        Deque<TypeElement> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty() && !otherwise.holds()) {
            TypeElement element = pending.remove();
            if (element.equals(target)) {
                return Answer.YES;
            }
            List<TypeMirror> supertypes = new ArrayList<>(List.of(element.getSuperclass()));
            // No interface leads to a class, and nothing leads to a final one.
            supertypes.addAll(target.getKind().isInterface() ? element.getInterfaces() : List.of());
            for (TypeMirror supertype :
                    target.getModifiers().contains(Modifier.FINAL) ? List.<TypeMirror>of() : supertypes) {
                if (supertype.getKind() == TypeKind.ERROR) {
                    otherwise = Answer.unknown(supertype.toString());
                } else if (types.asElement(supertype) instanceof TypeElement next && seen.add(next)) {
                    pending.add(next);
                }
            }
        }
        return otherwise;
    }

    private static Answer of(boolean holds) {
        return holds ? Answer.YES : Answer.NO;
    }
}
