package dev.greph.internal.lang.java.types;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds the parts of a file that have no bearing on the names and types in other code. The compiler need not see such code,
 * as long as it does not analyse the flow of control.
 */
public final class IndependentCode {
    private static final Set<String> STATEMENT_LISTS =
            Set.of("block", "constructor_body", "switch_block_statement_group");

    /** The statements that declare nothing for those after them, unless they have a pattern. */
    private static final Set<String> STATEMENTS = Set.of(
            "expression_statement",
            "if_statement",
            "for_statement",
            "enhanced_for_statement",
            "while_statement",
            "do_statement",
            "try_statement",
            "try_with_resources_statement",
            "synchronized_statement",
            "switch_expression",
            "return_statement",
            "throw_statement",
            "assert_statement");

    private static final Set<String> MEMBERS =
            Set.of("method_declaration", "field_declaration", "constructor_declaration");
    private static final Set<String> PRIMITIVE_TYPES = Set.of("integral_type", "floating_point_type", "boolean_type");

    private IndependentCode() {}

    /** Whether a node is a field, a method or a constructor on which only code that names it depends, and its name is not wanted. */
    public static boolean isMember(FlatTree tree, int member, Predicate<String> isWanted) {
        if (!MEMBERS.contains(tree.kindName(member))) {
            return false;
        }
        if (tree.kindName(member).equals("field_declaration")) {
            // A field that may be a constant stays:
            // another constant's value may use it, and its type needs no further file.
            int type = tree.child(member, "type");
            return !PRIMITIVE_TYPES.contains(tree.kindName(type))
                    && !tree.text(type).equals("String")
                    && !declaresWantedName(tree, member, isWanted);
        }
        // The abstract methods of an interface decide whether a lambda fits it, and what its parameters are. So do the
        // default methods that may implement an inherited one.
        boolean decidesLambdas = tree.kindName(tree.parent(member)).equals("interface_body")
                && (tree.child(member, "body") == NONE
                        || (tree.childOfKind(member + 1, "default") != NONE
                                && tree.childOfKind(tree.parent(tree.parent(member)), "extends_interfaces") != NONE));
        return !decidesLambdas && !declaresWantedName(tree, member, isWanted);
    }

    private static boolean declaresWantedName(FlatTree tree, int member, Predicate<String> isWanted) {
        int nameField = tree.grammar.field("name");
        for (int child = member + 1; child != NONE; child = tree.nextSibling(child)) {
            int name = tree.kindName(child).equals("variable_declarator") ? child + 1 : child;
            if (tree.field(name) == nameField && isWanted.test(tree.text(name))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a node is a statement that can be left out. */
    public static boolean isStatement(FlatTree tree, int node) {
        if (!STATEMENTS.contains(tree.kindName(node))
                || !STATEMENT_LISTS.contains(tree.kindName(tree.parent(node)))
                || mayExportPattern(tree, node)) {
            return false;
        }
        for (int outer = tree.parent(node);
                outer > 0 && !tree.kindName(outer).endsWith("_declaration");
                outer = tree.parent(outer)) {
            // The statements in a lambda or in a switch that has a value decide its type.
            String kind = tree.kindName(outer);
            if (kind.equals("lambda_expression")
                    || (kind.equals("switch_expression")
                            && !STATEMENT_LISTS.contains(tree.kindName(tree.parent(outer))))
                    || mayExportPattern(tree, outer)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a statement may declare a pattern variable for those after it, as {@code if (!(x instanceof T t)) return;} does. */
    private static boolean mayExportPattern(FlatTree tree, int statement) {
        int condition = tree.kindName(statement).endsWith("_statement") ? tree.child(statement, "condition") : NONE;
        for (int node = condition; node != NONE && node < tree.after(condition); node++) {
            if (tree.kindName(node).equals("instanceof_expression")
                    && tree.field(tree.lastChild(node)) != tree.grammar.field("right")) {
                return true;
            }
        }
        return false;
    }

    /** Whether a node is the value of a variable in a class or a body that keeps its type, and any constant value, without it. */
    public static boolean isInitializer(FlatTree tree, int node) {
        int declarator = tree.parent(node);
        if (!tree.kindName(declarator).equals("variable_declarator")
                || tree.field(node) != tree.grammar.field("value")) {
            return false;
        }
        int declaration = tree.parent(declarator);
        int type = tree.child(declaration, "type");
        return !tree.kindName(declaration).equals("constant_declaration")
                && !Set.of("var", "val").contains(tree.text(type))
                && !mayBeConstant(tree, node);
    }

    /** Whether a value may be a constant, which can decide the type of a conditional and whether a case label is valid. */
    static boolean mayBeConstant(FlatTree tree, int value) {
        for (int node = value; node < tree.after(value); node++) {
            switch (tree.kindName(node)) {
                case "argument_list", "array_initializer", "new", "->", "::", "class_literal" -> {
                    return false;
                }
                default -> {}
            }
        }
        return true;
    }
}
