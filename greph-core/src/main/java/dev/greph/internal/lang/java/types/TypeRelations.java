package dev.greph.internal.lang.java.types;

import com.sun.source.util.JavacTask;
import dev.greph.internal.code.condition.Answer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.UnionType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * Finds the types that conditions name, and tells whether other types are their subtypes. The compiler's own subtype test
 * cannot be used: to avoid follow-up errors, it treats a type that is missing as a subtype of everything.
 */
final class TypeRelations {
    private static final Set<String> ARRAY_SUPERTYPES =
            Set.of("java.lang.Object", "java.lang.Cloneable", "java.io.Serializable");

    private final Elements elements;
    private final Types types;
    private final Map<String, Optional<TypeElement>> byName = new HashMap<>();

    /**
     * The type in a condition, as one unit reads it.
     *
     * @param element the class, or null if the name is a primitive's or the unit cannot resolve it. A file can have a value
     *     of a type that it never imports, and a rule can name a type that only other modules have, so such a type is
     *     compared by name.
     */
    record Target(TypeName name, @Nullable TypeElement element, int dimensions) {
        boolean is(TypeElement candidate) {
            return element != null ? element.equals(candidate) : name.fits(candidate.getQualifiedName());
        }
    }

    TypeRelations(JavacTask task) {
        elements = task.getElements();
        types = task.getTypes();
    }

    Target named(String type, Unit unit) {
        var name = TypeName.ofElements(type);
        int dimensions = (type.length() - name.text().length()) / "[]".length();
        String outermost = name.text().split("\\.", 2)[0];
        String imported = unit.singleImports.get(outermost);
        List<String> candidates = new ArrayList<>(unit.meanings.getOrDefault(name.text(), List.of()));
        candidates.add(name.isShort() ? candidates.size() : 0, name.text());
        for (String candidate : name.isPrimitive() ? List.<String>of() : candidates) {
            TypeElement found = find(candidate);
            if (found != null) {
                return new Target(name, found, dimensions);
            } else if (imported != null
                    && candidate.equals(imported + name.text().substring(outermost.length()))) {
                // The import says which class is meant, even though that class is missing.
                return new Target(new TypeName(candidate), null, dimensions);
            }
        }
        return new Target(name, null, dimensions);
    }

    private @Nullable TypeElement find(String name) {
        return byName.computeIfAbsent(
                        name,
                        key -> Optional.ofNullable(elements.getTypeElement(key))
                                .filter(element -> element.asType().getKind() == TypeKind.DECLARED))
                .orElse(null);
    }

    /**
     * Whether a type is a subtype of the target. Type arguments are not compared, nothing is boxed or widened, and
     * {@code null} is of no type.
     */
    Answer isSubtype(TypeMirror type, Target target) {
        return switch (type.getKind()) {
            case ERROR -> Answer.unknown(type.toString());
            case TYPEVAR -> isSubtype(((TypeVariable) type).getUpperBound(), target);
            case INTERSECTION ->
                ((IntersectionType) type)
                        .getBounds().stream()
                                .map(bound -> isSubtype(bound, target))
                                .reduce(Answer.NO, Answer::or);
            case ARRAY ->
                target.dimensions > 0
                        ? isSubtype(
                                ((ArrayType) type).getComponentType(),
                                new Target(target.name, target.element, target.dimensions - 1))
                        : Answer.of(ARRAY_SUPERTYPES.stream()
                                .map(this::find)
                                .anyMatch(each -> each != null && target.is(each)));
            case UNION ->
                ((UnionType) type)
                        .getAlternatives().stream()
                                .map(each -> isSubtype(each, target))
                                .reduce(Answer.YES, Answer::and);
            case DECLARED ->
                target.dimensions == 0
                                && !target.name.isPrimitive()
                                && types.asElement(type) instanceof TypeElement element
                        ? inherits(element, target)
                        : Answer.NO;
            default ->
                Answer.of(target.dimensions == 0
                        && target.name.isPrimitive()
                        && type.getKind().name().equalsIgnoreCase(target.name.text()));
        };
    }

    private Answer inherits(TypeElement start, Target target) {
        TypeElement wanted = target.element;
        if (wanted != null && wanted.getQualifiedName().contentEquals("java.lang.Object")) {
            return Answer.YES;
        } else if (wanted != null && wanted.getModifiers().contains(Modifier.FINAL)) {
            return Answer.of(target.is(start));
        }
        // An interface cannot extend a class, so a missing interface does not matter if a class is wanted.
        Supertypes supertypes =
                Supertypes.of(start, wanted == null || wanted.getKind().isInterface());
        boolean isFound = supertypes.known().stream().anyMatch(target::is);
        return isFound || supertypes.unknown() == null ? Answer.of(isFound) : Answer.unknown(supertypes.unknown());
    }
}
