package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What a pattern may leave out in one language, and which kinds of node count as the same. */
final class Leniency {
    private static final Map<Grammar, Leniency> LOADED = new ConcurrentHashMap<>();

    // The traits of a kind.
    private static final int MODIFIER = 1;
    private static final int CLAUSE = 1 << 1;
    private static final int UNORDERED = 1 << 2;
    private static final int SEPARATOR = 1 << 3;
    private static final int IDENTIFIER = 1 << 4;
    private static final int HAS_OPTIONAL_PARTS = 1 << 5;
    private static final int WRAPPER = 1 << 6;
    private static final int LAMBDA = 1 << 7;

    /** What completes a pattern that stops before its body. */
    List<String> emptyBodies = List.of(" {}");

    /** The context in which an assignment is read as a declared variable with its first value, or nothing. */
    String declaration = "";

    boolean quotesAreAlike;

    private final Grammar grammar;
    private final int[] traits;
    private final int[] representatives;

    // Names of kinds. The clauses are in the order that they have in code.
    private List<String> modifiers = List.of();
    private List<String> clauses = List.of();
    private List<String> unordered = List.of("modifiers");

    /** Parts that are omissible only in some parents, each as its parent's kind, a slash, and its field, its kind or the token before it. */
    private List<String> parts = List.of();

    /** Nodes that only add a type, or type arguments, to their first child. Each is its parent's kind, a slash and its own. */
    private List<String> wrappers = List.of();

    private Leniency(Grammar grammar) {
        this.grammar = grammar;
        describe(grammar.builtIn());
        LanguageFacts facts = LanguageFacts.of(grammar);
        traits = new int[grammar.kindCount()];
        representatives = new int[traits.length];
        List<String> owners = new ArrayList<>();
        for (String part : parts) {
            owners.add(part.substring(0, part.indexOf('/')));
        }
        List<String> wrapperKinds = new ArrayList<>();
        for (String wrapper : wrappers) {
            wrapperKinds.add(wrapper.substring(wrapper.indexOf('/') + 1));
        }
        for (int kind = 0; kind < traits.length; kind++) {
            String name = grammar.kindName(kind);
            boolean named = grammar.isNamed(kind);
            boolean separates = name.equals(",") || name.equals(";") || name.equals("\n");
            traits[kind] = (modifiers.contains(name) ? MODIFIER : 0)
                    | (named && clauses.contains(name) ? CLAUSE : 0)
                    | (named && unordered.contains(name) ? UNORDERED : 0)
                    | (!named && separates ? SEPARATOR : 0)
                    | (named && (name.endsWith("identifier") || name.equals("constant")) ? IDENTIFIER : 0)
                    | (named && wrapperKinds.contains(name) ? WRAPPER : 0)
                    | (name.equals("arrow_function") || name.equals("lambda_expression") ? LAMBDA : 0)
                    | (named && owners.contains(name) ? HAS_OPTIONAL_PARTS : 0);
            boolean isMarker = grammar.language == Language.JAVA && name.equals("marker_annotation");
            boolean isTyped = grammar.language == Language.PYTHON && name.equals("typed_default_parameter");
            representatives[kind] = facts.representative(
                    isMarker ? grammar.kind("annotation") : isTyped ? grammar.kind("default_parameter") : kind);
        }
    }

    static Leniency of(Grammar grammar) {
        Leniency known = LOADED.get(grammar);
        return known != null ? known : LOADED.computeIfAbsent(grammar, Leniency::new);
    }

    private void describe(Language language) {
        switch (language) {
            case JAVA -> {
                modifiers = words("modifiers annotation marker_annotation");
                clauses = words("type_parameters type_arguments superclass super_interfaces extends_interfaces permits "
                        + "throws annotation_argument_list catch_clause");
                unordered = words("modifiers throws type_list");
                wrappers = words("superclass/generic_type type_list/generic_type");
                declaration = "class C { int …\n; }";
            }
            case JAVASCRIPT, TYPESCRIPT, TSX -> {
                modifiers = words("decorator accessibility_modifier override_modifier async static readonly abstract");
                clauses = words(
                        "type_parameters type_arguments class_heritage extends_type_clause type_annotation catch_clause");
                declaration = "let …\n;";
                quotesAreAlike = true;
            }
            case PYTHON -> {
                modifiers = words("decorator async");
                clauses = words("type_parameter except_clause");
                parts = words(
                        "function_definition/-> assignment/: class_definition/superclasses typed_default_parameter/:");
                wrappers = words("parameters/typed_parameter");
                emptyBodies = List.of(": pass", " pass");
                quotesAreAlike = true;
            }
            case GO -> {
                clauses = words("type_parameter_list");
                parts = words("function_declaration/result method_declaration/result func_literal/result var_spec/type "
                        + "const_spec/type import_spec/name if_statement/initializer");
            }
            case RUST -> {
                modifiers = words("visibility_modifier function_modifiers");
                clauses = words("type_parameters where_clause attribute_item");
                parts = words(
                        "function_item/-> function_signature_item/-> let_declaration/: let_declaration/mutable_specifier "
                                + "parameter/mutable_specifier");
                unordered = words("function_modifiers");
            }
            case C, CPP -> {
                modifiers = words("storage_class_specifier type_qualifier attribute_specifier attribute_declaration "
                        + "virtual explicit_function_specifier");
                clauses = words("noexcept virtual_specifier base_class_clause field_initializer_list");
                declaration = "int …\n;";
            }
            case CSHARP -> {
                modifiers = words("attribute_list modifier");
                clauses = words("type_parameter_list base_list type_parameter_constraints_clause catch_clause");
                declaration = "class C { int …\n; }";
            }
            case KOTLIN -> {
                modifiers = words("modifiers");
                clauses = words("type_parameters type_constraints");
                parts = words("function_declaration/: variable_declaration/: class_declaration/:");
            }
            case PHP -> {
                modifiers = words("attribute_list visibility_modifier static_modifier final_modifier "
                        + "abstract_modifier readonly_modifier");
                clauses = words("base_clause class_interface_clause");
                parts = words("function_definition/: method_declaration/:");
            }
            case SCALA -> {
                modifiers = words("annotation modifiers");
                clauses = words("type_parameters extends_clause");
                parts = words("function_definition/: val_definition/: var_definition/:");
            }
            case SWIFT -> {
                modifiers = words("modifiers attribute async");
                clauses = words("type_parameters throws type_annotation type_constraints");
                parts = words("function_declaration/-> class_declaration/:");
            }
            case RUBY -> {
                clauses = words("superclass");
                emptyBodies = List.of("\nend");
            }
            default -> {}
        }
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }

    private boolean has(int trait, int kind) {
        return kind < traits.length && (traits[kind] & trait) != 0;
    }

    /** Whether a pattern matches although it does not mention a node. */
    boolean isOmissible(FlatTree tree, int node) {
        if (has(MODIFIER | CLAUSE, tree.kind(node))) {
            return true;
        }
        int parent = tree.parent(node);
        if (parent == NONE || !has(HAS_OPTIONAL_PARTS, tree.kind(parent))) {
            return false;
        }
        String owner = tree.kindName(parent) + "/";
        int previous = tree.previousSibling(node);
        return parts.contains(owner + grammar.fieldName(tree.field(node)))
                || parts.contains(owner + tree.kindName(node))
                || (previous != NONE && !tree.isNamed(previous) && parts.contains(owner + tree.kindName(previous)));
    }

    /** Whether a pattern that spells only the first child of a node matches it, as {@code x} does {@code x: int}. */
    boolean isWrapper(FlatTree tree, int node) {
        return has(WRAPPER, tree.kind(node))
                && wrappers.contains(tree.kindName(tree.parent(node)) + "/" + tree.kindName(node));
    }

    /** Whether a kind is a modifier or an annotation, or holds those. */
    boolean isModifier(int kind) {
        return has(MODIFIER, kind);
    }

    /** Whether the children of a kind are a set, of which a pattern may name some in any order. */
    boolean isUnordered(int kind) {
        return has(UNORDERED, kind);
    }

    /** Whether a kind is a function whose only parameter may do without parentheses. */
    boolean isLambda(int kind) {
        return has(LAMBDA, kind);
    }

    boolean isSeparator(FlatTree tree, int node) {
        return has(SEPARATOR, tree.kind(node));
    }

    /** Whether a kind is one of those that a plain name gets, according to its place. */
    boolean isIdentifier(int kind) {
        return has(IDENTIFIER, kind);
    }

    boolean areAlike(int kind, int other) {
        return kind == other
                || (kind < traits.length && other < traits.length && representatives[kind] == representatives[other]);
    }

    /** Returns the place of a clause among the others, or -1 for any other kind. */
    int orderOfClause(int kind) {
        return has(CLAUSE, kind) ? clauses.indexOf(grammar.kindName(kind)) : -1;
    }

    static boolean isQuote(int c) {
        return c == '"' || c == '\'';
    }
}
