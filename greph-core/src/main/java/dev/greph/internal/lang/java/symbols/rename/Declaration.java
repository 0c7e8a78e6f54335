package dev.greph.internal.lang.java.symbols.rename;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * What a name stands for, as a value that means the same in every compilation.
 *
 * @param owner the package, class or method that declares it; for an array, its component type
 * @param parameters the erased parameter types of a method
 */
record Declaration(Kind kind, @Nullable Declaration owner, String name, List<Declaration> parameters) {
    enum Kind {
        PACKAGE,
        TYPE,
        FIELD,
        METHOD,
        /** A local variable, a type variable, a primitive type or an array. None is ever renamed. */
        OTHER
    }

    static Declaration of(Element element, Types types) {
        String name = element.getSimpleName().toString();
        if (element instanceof PackageElement named) {
            return ofPackage(named.getQualifiedName().toString());
        } else if (element instanceof TypeElement) {
            return new Declaration(Kind.TYPE, of(ownerOf(element), types), name, List.of());
        } else if (element instanceof ExecutableElement method) {
            List<Declaration> parameters = method.getParameters().stream()
                    .map(each -> ofType(types.erasure(each.asType()), types))
                    .toList();
            return new Declaration(Kind.METHOD, of(ownerOf(element), types), name, parameters);
        } else if (element.getKind().isField() || element.getKind() == ElementKind.RECORD_COMPONENT) {
            return new Declaration(Kind.FIELD, of(ownerOf(element), types), name, List.of());
        } else if (element.getKind() == ElementKind.PARAMETER && isComponent(element, types)) {
            return new Declaration(Kind.FIELD, of(ownerOf(ownerOf(element)), types), name, List.of());
        }
        return new Declaration(Kind.OTHER, null, name, List.of());
    }

    static Element ownerOf(Element member) {
        return Objects.requireNonNull(member.getEnclosingElement());
    }

    /** Whether a parameter is one of a record's canonical constructor, and so must have the name of its component. */
    private static boolean isComponent(Element parameter, Types types) {
        if (!(parameter.getEnclosingElement() instanceof ExecutableElement constructor)
                || constructor.getKind() != ElementKind.CONSTRUCTOR
                || !constructor.getParameters().contains(parameter)) {
            return false;
        }
        List<Declaration> components = ((TypeElement) ownerOf(constructor))
                .getRecordComponents().stream()
                        .map(each -> ofType(types.erasure(each.asType()), types))
                        .toList();
        return components.equals(of(constructor, types).parameters);
    }

    static Declaration ofPackage(String name) {
        return new Declaration(Kind.PACKAGE, null, name, List.of());
    }

    static Declaration ofType(TypeMirror type, Types types) {
        if (type instanceof ArrayType array) {
            return new Declaration(Kind.OTHER, ofType(array.getComponentType(), types), "[]", List.of());
        } else if (type instanceof DeclaredType declared) {
            return type.getKind() == TypeKind.ERROR
                    ? new Declaration(
                            Kind.OTHER,
                            null,
                            declared.asElement().getSimpleName().toString(),
                            List.of())
                    : of(declared.asElement(), types);
        }
        return new Declaration(Kind.OTHER, null, type.getKind().name().toLowerCase(Locale.ROOT), List.of());
    }

    boolean isTopLevelType() {
        return kind == Kind.TYPE && owner != null && owner.kind == Kind.PACKAGE;
    }

    Declaration topLevelType() {
        return isTopLevelType() || owner == null ? this : owner.topLevelType();
    }

    /** Returns the name of the package or class that declares it, with dots; empty if there is none. */
    String qualifier() {
        return owner == null ? "" : owner.toString();
    }

    /** Spells the declaration as Javadoc does. */
    @Override
    public String toString() {
        return switch (kind) {
            case PACKAGE -> name;
            case TYPE -> (qualifier().isEmpty() ? "" : qualifier() + ".") + (name.isEmpty() ? "<anonymous>" : name);
            case FIELD -> qualifier() + "#" + name;
            case METHOD ->
                qualifier() + "#" + name
                        + parameters.stream().map(Declaration::toString).collect(Collectors.joining(",", "(", ")"));
            case OTHER -> qualifier() + name;
        };
    }
}
