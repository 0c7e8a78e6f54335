package dev.greph.internal.lang.java.lombok;

import dev.greph.internal.lang.java.imports.JavaNames;
import java.util.List;

/** Generates the constructors of one class, and their static factory methods. */
record Constructors(SourceDeclaration type, ClassBody body) {
    private static final List<String> ANNOTATIONS =
            List.of("NoArgsConstructor", "RequiredArgsConstructor", "AllArgsConstructor");

    void addAll() {
        for (String name : ANNOTATIONS) {
            Annotation annotation = type.annotation(name);
            String access = annotation == null ? null : annotation.modifier("access");
            if (annotation != null && access != null) {
                add(access, annotation.text("staticName", ""), parametersFor(name));
            }
        }
        // The other annotations bring a constructor only to a class that has none.
        if (!body.hasWrittenConstructor() && ANNOTATIONS.stream().noneMatch(type::has) && !type.has("SuperBuilder")) {
            addImplied();
        }
        if (type.has("StandardException")) {
            addForException();
        }
    }

    private void addImplied() {
        Annotation shortcut = type.annotation(type.has("Value") ? "Value" : "Data");
        if (type.has("Builder") && type.is("class_declaration")) {
            add("", "", parametersFor("AllArgsConstructor"));
        } else if (shortcut != null) {
            add(
                    "public ",
                    shortcut.text("staticConstructor", ""),
                    parametersFor(type.has("Value") ? "AllArgsConstructor" : "RequiredArgsConstructor"));
        }
    }

    private void addForException() {
        String message = "java.lang.String";
        String cause = "java.lang.Throwable";
        for (List<String> parameters :
                List.of(List.<String>of(), List.of(message), List.of(cause), List.of(message, cause))) {
            List<String> simpleNames =
                    parameters.stream().map(JavaNames::lastPart).toList();
            boolean isWritten = body.members.stream()
                    .filter(member -> member.is("constructor_declaration"))
                    .anyMatch(written -> written.parameters().stream()
                            .map(parameter -> JavaNames.lastPart(parameter.type()))
                            .toList()
                            .equals(simpleNames));
            if (!isWritten) {
                add("public ", "", parameters);
            }
        }
    }

    private List<String> parametersFor(String annotation) {
        return body.instanceFields().stream()
                .filter(field -> switch (annotation) {
                    case "AllArgsConstructor" -> isAssignable(field);
                    case "RequiredArgsConstructor" ->
                        (field.hasKeyword("final") || field.has("NonNull"))
                                && (!field.hasInitializer() || field.has("Default"));
                    default -> false;
                })
                .map(SourceDeclaration::type)
                .toList();
    }

    /** Whether a constructor or a builder can set a field. {@code @Builder.Default} moves the initializer out of the way. */
    static boolean isAssignable(SourceDeclaration field) {
        return !field.hasKeyword("final") || !field.hasInitializer() || field.has("Default");
    }

    private void add(String access, String factoryName, List<String> parameters) {
        boolean isPrivate = !factoryName.isEmpty() || type.is("enum_declaration");
        body.addCallable(isPrivate ? "private" : access, type.name, parameters, ClassBody.STUB);
        if (!factoryName.isEmpty()) {
            String head = access + "static " + SourceDeclaration.angled(type.typeParameters()) + " " + type.selfType();
            body.addCallable(head, factoryName, parameters, ClassBody.STUB);
        }
    }
}
