package dev.greph.internal.code.lenient;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.tree.Grammar;

/** Writes a reading out as a tree, one node to a line. */
final class Descriptions {
    private Descriptions() {}

    static String of(Grammar grammar, Shape shape) {
        var text = new StringBuilder();
        append(grammar, shape, 0, text);
        return text.toString();
    }

    private static void append(Grammar grammar, Shape shape, int depth, StringBuilder text) {
        text.append("  ".repeat(depth));
        if (shape instanceof Shape.Hole hole) {
            text.append(hole.onlyNamed() ? "$" : "$$").append(hole.name().isEmpty() ? "_" : hole.name());
        } else if (shape instanceof Shape.Argument argument) {
            text.append('$')
                    .append(argument.name().isEmpty() ? "_" : argument.name())
                    .append(", a whole argument");
        } else if (shape instanceof Shape.ListHole list) {
            text.append("$$$").append(list.name());
        } else if (shape instanceof Shape.AnyString string) {
            text.append("any string")
                    .append(string.name().isEmpty() ? "" : ", with the content $".concat(string.name()));
        } else if (shape instanceof Shape.Chain chain) {
            text.append("$$$").append(chain.name()).append(", any calls and members after\n");
            append(grammar, chain.head(), depth + 1, text);
            return;
        } else if (shape instanceof Shape.Token token) {
            text.append(token.named() ? grammar.kindName(token.kind()) + " " : "")
                    .append(OsStrings.decode(token.text()));
        } else if (shape instanceof Shape.Branch branch) {
            text.append(heading(grammar, branch)).append('\n');
            for (Shape child : branch.children()) {
                append(grammar, child, depth + 1, text);
            }
            return;
        }
        text.append('\n');
    }

    static String heading(Grammar grammar, Shape.Branch branch) {
        String kind = grammar.kindName(branch.kind());
        return switch (branch.sort()) {
            case WHOLE -> kind;
            case UNTERMINATED, HEADER -> kind.concat(", whatever its end");
            case GROUPED -> kind.concat(", in a group");
            case STATEMENTS -> "a run of statements";
            case SIBLINGS -> "a part of ".concat(kind);
        };
    }
}
