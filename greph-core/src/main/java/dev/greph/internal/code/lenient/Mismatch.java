package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.tree.FlatTree;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The furthest point in a pattern that any attempt to match has reached, and what it found there. */
final class Mismatch {
    private static final int MAX_QUOTED = 60;

    private final byte[] pattern;
    private final FlatTree tree;
    private int reached = -1;
    private @Nullable String description;

    Mismatch(byte[] pattern, FlatTree tree) {
        this.pattern = pattern;
        this.tree = tree;
    }

    /** Notes that a shape does not match a node, or that there is no node left for it. */
    void at(Shape shape, int node, Bindings bindings) {
        if (shape.place().start() <= reached) {
            return;
        }
        reached = shape.place().start();
        int bound = shape instanceof Shape.Hole hole ? bindings.nodeOf(hole.name()) : NONE;
        String wanted = quoted(shape)
                + (bound != NONE
                        ? ", which already stands for "
                                + quoted(tree.span(bound).text())
                        : shape instanceof Shape.Branch branch && !branch.isRun()
                                ? " (" + tree.grammar.kindName(branch.kind()) + ")"
                                : "");
        description = node == NONE
                ? "the pattern has " + wanted + ", where the code has nothing more"
                : placeOf(node) + "the pattern has " + wanted + ", but the code has " + describe(node);
    }

    /** Notes that a name is spelled like the end of a qualified one, but does not stand for it. */
    void otherMeaning(Shape.Branch name, int node) {
        if (name.place().start() > reached) {
            reached = name.place().start();
            description = placeOf(node) + "the pattern has " + quoted(name) + ", but the code has " + describe(node)
                    + ", which by the file's imports and declarations is something else";
        }
    }

    /** Records that the code has an extra node after all that a part of the pattern matched, unless an attempt got further. */
    void surplus(Shape.Branch branch, int node) {
        if (branch.place().end() > reached) {
            reached = branch.place().end();
            description = placeOf(node) + "after " + quoted(branch) + " the code also has " + describe(node);
        }
    }

    @Nullable
    String description() {
        return description;
    }

    private String placeOf(int node) {
        return "at line " + (tree.span(node).startLine() + 1) + ", column "
                + (tree.span(node).startColumn() + 1) + " ";
    }

    private String describe(int node) {
        return quoted(tree.span(node).text()) + (tree.isNamed(node) ? " (" + tree.kindName(node) + ")" : "");
    }

    private String quoted(Shape shape) {
        return quoted(OsStrings.decode(
                Arrays.copyOfRange(pattern, shape.place().start(), shape.place().end())));
    }

    static String quoted(String code) {
        String line = code.strip().replaceAll("\\s+", " ");
        return line.codePointCount(0, line.length()) <= MAX_QUOTED
                ? "`" + line + "`"
                : "`" + line.substring(0, line.offsetByCodePoints(0, MAX_QUOTED)) + "...`";
    }
}
