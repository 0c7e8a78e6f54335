package dev.greph.internal.lang.java.lombok;

import static dev.greph.internal.code.tree.FlatTree.NONE;
import static dev.greph.internal.lang.java.lombok.SourceDeclaration.angled;

import dev.greph.internal.lang.java.imports.JavaNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Generates the builders of one class, for {@code @Builder} and {@code @SuperBuilder}. */
final class Builders {
    private static final Set<String> GUAVA_COLLECTIONS =
            Set.of("ImmutableCollection", "ImmutableList", "ImmutableSet", "ImmutableSortedSet");

    private final SourceDeclaration type;
    private final ClassBody body;
    private final LombokFile file;

    Builders(SourceDeclaration type, ClassBody body) {
        this.type = type;
        this.body = body;
        file = type.file;
    }

    void addAll() {
        for (SourceDeclaration target :
                Stream.concat(Stream.of(type), body.members.stream()).toList()) {
            Annotation builder = target.annotation("Builder");
            if (builder != null && (target.equals(type) || !JavaNames.isTypeDeclaration(file.tree, target.node))) {
                addBuilder(target, builder);
            }
        }
        Annotation superBuilder = type.annotation("SuperBuilder");
        if (superBuilder != null) {
            addSuperBuilder(superBuilder);
        }
    }

    /** Generates the builder for a class, a constructor or a method. */
    private void addBuilder(SourceDeclaration target, Annotation annotation) {
        boolean isMethod = target.is("method_declaration");
        String product = isMethod ? target.type() : type.selfType();
        String name = annotation.text("builderClassName", "");
        if (name.isEmpty()) {
            String simpleName = simpleNameOf(product);
            name = builderName(isMethod ? Accessors.capitalize(simpleName, file.config) : simpleName);
        }
        SourceDeclaration generic = isMethod ? target : type;
        String parameters = angled(generic.typeParameters());
        String self = name + angled(generic.typeVariables());
        String access = Objects.requireNonNullElse(annotation.modifier("access"), "public ");
        String modifiers = access + (isMethod && !target.hasKeyword("static") ? "" : "static ");

        ClassBody builder = body.nested(name);
        boolean takesFields = target.equals(type) || target.is("compact_constructor_declaration");
        addSetters(builder, takesFields ? assignableFields() : target.parameters(), annotation, access + self);
        builder.addMethod(
                access + product,
                annotation.text("buildMethodName", "build"),
                List.of(),
                file.text(file.tree.childOfKind(target.node, "throws")));
        body.addNested(modifiers + "class " + name + parameters, builder);
        body.addMethod(modifiers + parameters + " " + self, annotation.text("builderMethodName", "builder"), List.of());
        if (annotation.flag("toBuilder", false)) {
            body.addMethod(access + name + angled(type.typeVariables()), "toBuilder", List.of());
        }
    }

    /**
     * Adds the builder for {@code @SuperBuilder}. It extends the superclass's builder, and has two more type parameters: the
     * class that it builds, and its own type.
     */
    private void addSuperBuilder(Annotation annotation) {
        String name = builderName(type.name);
        ClassBody builder = body.nested(name);
        List<String> written = builder.declaration == null ? List.of() : builder.declaration.typeVariables();
        String product = written.size() < 2 ? freshVariable("C") : written.get(written.size() - 2);
        String self = written.size() < 2 ? freshVariable("B") : written.get(written.size() - 1);
        List<String> parameters = new ArrayList<>(type.typeParameters());
        parameters.add(product + " extends " + type.selfType());
        parameters.add(self + " extends " + name + angled(plus(type.typeVariables(), product, self)));
        String head = "public abstract static class " + name + angled(parameters);
        for (int superclass : file.namedChildren(file.tree.child(type.node, "superclass"))) {
            String raw = file.text(superclass).replaceFirst("<.*", "").strip();
            head += " extends " + raw + "." + builderName(raw.replaceFirst(".*\\.", ""))
                    + angled(plus(typeArgumentsOf(superclass), product, self));
        }
        String anyBuilder = name + angled(plus(type.typeVariables(), "?", "?"));

        addSetters(builder, assignableFields(), annotation, "public " + self);
        builder.addMethod("protected " + self, "self", List.of());
        builder.addMethod("public " + product, annotation.text("buildMethodName", "build"), List.of());
        body.addNested(head, builder);
        boolean isConstructorWritten = body.members.stream()
                .filter(member -> member.is("constructor_declaration")
                        && member.parameters().size() == 1)
                .anyMatch(constructor -> constructor.parameters().get(0).type().contains(name));
        if (!isConstructorWritten) {
            boolean hasSuperclass = file.tree.child(type.node, "superclass") != NONE;
            body.addCallable(
                    "protected",
                    type.name,
                    List.of(anyBuilder),
                    hasSuperclass ? "{ super(p0); throw null; } " : ClassBody.STUB);
        }
        if (!type.hasKeyword("abstract")) {
            body.addMethod(
                    "public static " + angled(type.typeParameters()) + " " + anyBuilder,
                    annotation.text("builderMethodName", "builder"),
                    List.of());
        }
        if (annotation.flag("toBuilder", false)) {
            body.addMethod("public " + anyBuilder, "toBuilder", List.of());
        }
    }

    private static String simpleNameOf(String type) {
        return JavaNames.lastPart(type.replaceFirst("<.*", "")).strip();
    }

    private String builderName(String product) {
        return file.config.text("builder.className", "*Builder").replace("*", product);
    }

    /** Returns a name for a type variable that hides no type which the class uses. */
    private String freshVariable(String wanted) {
        return Pattern.compile("\\b" + wanted + "\\b")
                        .matcher(file.text(type.node))
                        .find()
                ? wanted + "$"
                : wanted;
    }

    private static List<String> plus(List<String> first, String... more) {
        return Stream.concat(first.stream(), Stream.of(more)).toList();
    }

    private List<SourceDeclaration> assignableFields() {
        return body.instanceFields().stream().filter(Constructors::isAssignable).toList();
    }

    private void addSetters(ClassBody builder, List<SourceDeclaration> variables, Annotation annotation, String head) {
        String prefix = annotation.text("setterPrefix", "");
        for (SourceDeclaration variable : variables) {
            String name = variable.is("field_declaration")
                    ? Objects.requireNonNullElse(new Accessors(type, variable).propertyName(), variable.name)
                    : variable.name;
            Annotation singular = variable.annotation("Singular");
            if (singular == null) {
                // A method that is written into the builder may set the field itself.
                builder.addField("private " + variable.type(), variable.has("Default") ? name + "$value" : name, "");
                builder.addMethod(variable.deprecation() + head, prefixed(prefix, name), List.of(variable.type()));
                continue;
            }
            String collection = simpleNameOf(variable.type());
            boolean isMap = collection.endsWith("Map");
            List<String> items = typeArgumentsOf(variable.typeNode()).stream()
                    .map(argument ->
                            argument.replaceFirst("^\\? ?extends ", "").replaceFirst("^\\?.*", "java.lang.Object"))
                    .toList();
            items = items.isEmpty() ? Collections.nCopies(isMap ? 2 : 1, "java.lang.Object") : items;
            String all = isMap
                    ? "java.util.Map"
                    : collection.equals("ImmutableTable")
                            ? "com.google.common.collect.Table"
                            : GUAVA_COLLECTIONS.contains(collection) ? "java.lang.Iterable" : "java.util.Collection";
            String given = singular.text("value", "");
            for (String one : given.isEmpty() ? singularsOf(name) : List.of(given)) {
                builder.addMethod(head, prefixed(prefix, one), items);
            }
            builder.addMethod(
                    head,
                    prefixed(prefix, name),
                    List.of(all
                            + angled(items.stream()
                                    .map(item -> "? extends " + item)
                                    .toList())));
            builder.addMethod(head, prefixed("clear", name), List.of());
        }
    }

    /**
     * Returns the words of which an English plural may have been made. Lombok picks one of them from a list of its own. The
     * others are never called in code that compiles, so generating them does no harm.
     */
    private static List<String> singularsOf(String plural) {
        return Stream.of(
                        "s>",
                        "es>",
                        "ies>y",
                        "ves>f",
                        "ves>fe",
                        "zzes>z",
                        "ices>ex",
                        "ices>ix",
                        "ses>sis",
                        "xes>xis",
                        "hildren>hild",
                        "eople>erson",
                        "en>an",
                        "ice>ouse",
                        "eet>oot",
                        "eeth>ooth",
                        "i>us",
                        "a>um",
                        "a>on",
                        "ae>a")
                .map(rule -> rule.split(">", -1))
                .filter(rule -> plural.endsWith(rule[0]) && plural.length() > rule[0].length())
                .map(rule -> plural.substring(0, plural.length() - rule[0].length()) + rule[1])
                .filter(SourceVersion::isName)
                .toList();
    }

    private String prefixed(String prefix, String name) {
        return prefix.isEmpty() ? name : prefix + Accessors.capitalize(name, file.config);
    }

    private List<String> typeArgumentsOf(int typeNode) {
        return file.namedChildren(file.tree.childOfKind(typeNode, "type_arguments")).stream()
                .map(file::text)
                .toList();
    }
}
