package dev.greph.internal.lang.java.lombok;

import dev.greph.internal.lang.java.imports.JavaNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The members of a class: those that are written, and those that are generated. Lombok generates none that is written already. */
final class ClassBody {
    /** A body that fits any signature, and in a constructor spares the final fields from being assigned. */
    static final String STUB = " { throw null; } ";

    /** The class in the source, or null if the whole class is generated. */
    final @Nullable SourceDeclaration declaration;

    final List<SourceDeclaration> members;

    private final StringBuilder generatedFields = new StringBuilder();
    private final StringBuilder generated = new StringBuilder();
    private final Set<String> generatedSignatures = new HashSet<>();

    /** The written methods, each as its name in lower case and its number of parameters. */
    private final Set<String> writtenMethods = new HashSet<>();

    ClassBody(@Nullable SourceDeclaration declaration) {
        this.declaration = declaration;
        members = declaration == null ? List.of() : declaration.members();
        for (SourceDeclaration member : members) {
            if (member.is("method_declaration") && !member.has("Tolerate")) {
                List<SourceDeclaration> parameters = member.parameters();
                writtenMethods.add(key(member.name, parameters.size()));
                if (parameters.stream().anyMatch(parameter -> parameter.is("spread_parameter"))) {
                    writtenMethods.add(key(member.name, parameters.size() - 1));
                }
            }
        }
    }

    private static String key(String name, int parameterCount) {
        return name.toLowerCase(Locale.ROOT) + "/" + parameterCount;
    }

    /** Returns the fields that Lombok works with: a record's components, or else the instance fields not named {@code $x}. */
    List<SourceDeclaration> instanceFields() {
        return declaration != null && declaration.is("record_declaration")
                ? declaration.parameters()
                : fields().stream()
                        .filter(field -> !field.hasKeyword("static") && !field.name.startsWith("$"))
                        .toList();
    }

    List<SourceDeclaration> fields() {
        return members.stream().filter(member -> member.is("field_declaration")).toList();
    }

    boolean hasWrittenMethod(String name, int parameterCount) {
        return writtenMethods.contains(key(name, parameterCount));
    }

    boolean hasWrittenConstructor() {
        return members.stream().anyMatch(member -> member.is("constructor_declaration") && !member.has("Tolerate"));
    }

    /** Returns the body of a nested class. If the source has no such class, the body is empty. */
    ClassBody nested(String name) {
        return new ClassBody(members.stream()
                .filter(member ->
                        JavaNames.isTypeDeclaration(member.file.tree, member.node) && member.name.equals(name))
                .findFirst()
                .orElse(null));
    }

    /**
     * Generates a method, unless one with its name and as many parameters is written.
     *
     * @param head the modifiers, the type parameters and the return type
     */
    void addMethod(String head, String name, List<String> parameterTypes) {
        addMethod(head, name, parameterTypes, "");
    }

    void addMethod(String head, String name, List<String> parameterTypes, String throwsClause) {
        if (!name.isEmpty() && !hasWrittenMethod(name, parameterTypes.size())) {
            addCallable(head, name, parameterTypes, throwsClause + STUB);
        }
    }

    /** Generates a method or a constructor, unless the same one has been generated for another annotation. */
    void addCallable(String head, String name, List<String> parameterTypes, String body) {
        if (generatedSignatures.add(name + parameterTypes)) {
            List<String> parameters = new ArrayList<>();
            parameterTypes.forEach(type -> parameters.add(type + " p" + parameters.size()));
            generated.append(head + " " + name + "(" + String.join(", ", parameters) + ") " + body);
        }
    }

    /** Generates a field, unless one of its name is written. */
    void addField(String head, String name, String initializer) {
        if (fields().stream().noneMatch(field -> field.name.equals(name))) {
            generatedFields.append(head + " " + name + initializer + "; ");
        }
    }

    void addCode(String member) {
        generated.append(member);
    }

    /** Adds the generated members to a nested class. If the source has no such class, it is generated with the given head. */
    void addNested(String head, ClassBody nested) {
        if (nested.declaration == null) {
            generated.append(head + " { " + nested.generatedFields + nested.generated + "} ");
        } else {
            nested.insertIntoSource();
        }
    }

    /** Inserts the generated members. The fields go first, so that the initializers of written fields may use them. */
    void insertIntoSource() {
        if (declaration == null || (generated.isEmpty() && generatedFields.isEmpty())) {
            return;
        }
        LombokFile file = declaration.file;
        int closingBrace = file.tree.end(declaration.node) - 1;
        if (declaration.is("enum_declaration")) {
            // Nothing can go before an enum's constants, and the semicolon ends them.
            file.insert(closingBrace, "; " + generatedFields + generated);
        } else {
            file.insert(file.tree.start(file.tree.child(declaration.node, "body")) + 1, generatedFields.toString());
            file.insert(closingBrace, generated.toString());
        }
    }
}
