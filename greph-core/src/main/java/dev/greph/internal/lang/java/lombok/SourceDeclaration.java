package dev.greph.internal.lang.java.lombok;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class, method, constructor, field or parameter in the source, with its modifiers and Lombok's annotations on it. */
final class SourceDeclaration {

    final LombokFile file;
    final int node;
    final String name;

    /** The node that has the name. For a field it is one of the declarators. */
    private final int declarator;

    private final Set<String> keywords = new HashSet<>();
    private final Map<String, Annotation> annotations = new HashMap<>();
    private final Set<String> allAnnotationNames = new HashSet<>();

    SourceDeclaration(LombokFile file, int node) {
        this(
                file,
                node,
                file.childrenOfKind(node, "variable_declarator").stream()
                        .findFirst()
                        .orElse(node));
    }

    SourceDeclaration(LombokFile file, int node, int declarator) {
        this.file = file;
        this.node = node;
        this.declarator = declarator;
        name = file.text(file.tree.child(declarator, "name"));
        FlatTree tree = file.tree;
        for (int each : tree.children(tree.childOfKind(node, "modifiers"))) {
            if (tree.kindName(each).endsWith("annotation")) {
                addAnnotation(each);
            } else {
                keywords.add(tree.kindName(each));
            }
        }
    }

    private void addAnnotation(int annotation) {
        int nameNode = file.tree.child(annotation, "name");
        allAnnotationNames.add(file.text(nameNode).replaceFirst(".*\\.", ""));
        String lombokName = file.lombokName(nameNode);
        // Several annotations have nested ones of these names, and only those of one matter here.
        if (lombokName != null
                && (!lombokName.matches("Include|Exclude")
                        || file.text(nameNode).contains("FieldNameConstants"))) {
            annotations.put(lombokName, Annotation.read(file, annotation));
        }
    }

    boolean is(String kind) {
        return file.tree.is(node, kind);
    }

    boolean hasKeyword(String keyword) {
        return keywords.contains(keyword);
    }

    boolean hasAccessModifier() {
        return hasKeyword("public") || hasKeyword("protected") || hasKeyword("private");
    }

    /** Makes {@link #hasKeyword} true of a modifier that the compiler need not see. */
    void assumeKeyword(String keyword) {
        keywords.add(keyword);
    }

    /** Adds a modifier to the source, unless it is there already. */
    void addKeyword(String keyword) {
        // The variables of one field declaration share its modifiers, so only the first of them inserts anything.
        boolean isFirst =
                file.childrenOfKind(node, "variable_declarator").stream().allMatch(each -> each >= declarator);
        if (keywords.add(keyword) && isFirst) {
            // It goes after any modifiers, so that the declaration's tree still starts in the original text.
            List<Integer> modifiers = file.childrenOfKind(node, "modifiers");
            file.insert(modifiers.isEmpty() ? file.tree.start(node) : file.tree.end(modifiers.get(0)), keyword);
        }
    }

    boolean has(String annotation) {
        return annotations.containsKey(annotation);
    }

    /** Returns one of Lombok's annotations by its simple name. */
    @Nullable
    Annotation annotation(String simpleName) {
        return annotations.get(simpleName);
    }

    /** Returns what a generated member starts with, so that it is deprecated if this declaration is. */
    String deprecation() {
        return allAnnotationNames.contains("Deprecated") ? "@java.lang.Deprecated " : "";
    }

    boolean hasInitializer() {
        return file.tree.child(declarator, "value") != NONE;
    }

    /** Returns the node of a variable's type, or of a method's return type. */
    int typeNode() {
        return is("spread_parameter")
                ? file.namedChildren(node)
                        .get(file.childrenOfKind(node, "modifiers").size())
                : file.tree.child(node, "type");
    }

    /** Returns a variable's type or a method's return type, with any brackets that follow the name. */
    String type() {
        return file.text(typeNode())
                + file.text(file.tree.child(declarator, "dimensions"))
                + (is("spread_parameter") ? "[]" : "");
    }

    /** Returns the parameters of a method, a constructor or a record. */
    List<SourceDeclaration> parameters() {
        return file.namedChildren(file.tree.child(node, "parameters")).stream()
                .map(parameter -> new SourceDeclaration(file, parameter))
                .filter(parameter -> !parameter.is("receiver_parameter"))
                .toList();
    }

    /** Returns the type parameters with their bounds, such as {@code K extends Number}. */
    List<String> typeParameters() {
        return file.namedChildren(file.tree.child(node, "type_parameters")).stream()
                .map(file::text)
                .toList();
    }

    List<String> typeVariables() {
        return typeParameters().stream().map(each -> each.split(" ", 2)[0]).toList();
    }

    /** Returns the type of {@code this} in a class, such as {@code Pair<K, V>}. */
    String selfType() {
        return name + angled(typeVariables());
    }

    /** Returns the members of a class. Each variable of a field declaration is one. */
    List<SourceDeclaration> members() {
        int body = file.tree.child(node, "body");
        List<SourceDeclaration> members = new ArrayList<>();
        for (int member : file.namedChildren(file.childrenOfKind(body, "enum_body_declarations").stream()
                .findFirst()
                .orElse(body))) {
            if (file.tree.is(member, "field_declaration")) {
                file.childrenOfKind(member, "variable_declarator")
                        .forEach(each -> members.add(new SourceDeclaration(file, member, each)));
            } else if (file.tree.kindName(member).endsWith("_declaration")) {
                members.add(new SourceDeclaration(file, member));
            }
        }
        return members;
    }

    /** Returns {@code <A, B>}, or nothing for an empty list. */
    static String angled(List<String> items) {
        return items.isEmpty() ? "" : "<" + String.join(", ", items) + ">";
    }
}
