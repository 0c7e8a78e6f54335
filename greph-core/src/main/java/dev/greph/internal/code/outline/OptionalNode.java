package dev.greph.internal.code.outline;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.tree.FlatTree;
import java.util.List;
import java.util.function.Predicate;

/** A node, or the lack of one. Every step from a missing node leads to a missing node, so steps can be chained. */
public record OptionalNode(FlatTree tree, int node) {
    public boolean exists() {
        return node != NONE;
    }

    private OptionalNode at(int other) {
        return new OptionalNode(tree, other);
    }

    /** Returns this node if a condition holds, and else a missing one. */
    public OptionalNode onlyIf(boolean condition) {
        return condition ? this : at(NONE);
    }

    public OptionalNode or(OptionalNode other) {
        return exists() ? this : other;
    }

    public boolean is(String kind) {
        return tree.is(node, kind);
    }

    public OptionalNode ofKind(String kind) {
        return onlyIf(is(kind));
    }

    public OptionalNode parent() {
        return exists() ? at(tree.parent(node)) : this;
    }

    public OptionalNode next() {
        return exists() ? at(tree.nextSibling(node)) : this;
    }

    public OptionalNode firstChild() {
        return exists() ? at(tree.firstChild(node)) : this;
    }

    public OptionalNode child(Predicate<OptionalNode> test) {
        OptionalNode child = firstChild();
        while (child.exists() && !test.test(child)) {
            child = child.next();
        }
        return child;
    }

    public OptionalNode child(String kind) {
        return at(tree.childOfKind(node, kind));
    }

    public boolean has(String kind) {
        return child(kind).exists();
    }

    public boolean isNamed() {
        return exists() && tree.isNamed(node);
    }

    public OptionalNode field(String name) {
        return at(tree.child(node, name));
    }

    public OptionalNode name() {
        return field("name");
    }

    /** Returns the first node of a kind at or below this one. */
    public OptionalNode find(String kind) {
        for (int each = node; exists() && each < tree.after(node); each++) {
            if (tree.is(each, kind)) {
                return at(each);
            }
        }
        return at(NONE);
    }

    public boolean isInside(String kind) {
        OptionalNode around = parent();
        while (around.exists() && !around.is(kind)) {
            around = around.parent();
        }
        return around.exists();
    }

    public String text() {
        return exists() ? tree.text(node) : "";
    }

    /** Returns a descendant's text. If that has several lines, they are indented as a template would indent them here. */
    public String textOf(OptionalNode part) {
        String text = part.text();
        if (text.indexOf('\n') < 0) {
            return text;
        }
        var binding = new Bindings.Binding("PART", false, part.node, part.node, null);
        return OsStrings.decode(new Template("$PART").expand(tree, List.of(binding), node));
    }

    /** Returns the text before the first place where a character stands, or all of it. */
    public String textBefore(char stop) {
        byte[] bytes = tree.source.bytes();
        int end = tree.start(node);
        while (end < tree.end(node) && bytes[end] != stop) {
            end++;
        }
        return tree.source.text(tree.start(node), end);
    }

    /** Returns this node's part of the line on which a descendant starts, or else its first line, trimmed. */
    public String lineOf(OptionalNode part) {
        byte[] bytes = tree.source.bytes();
        int first = tree.start(node);
        int last = tree.end(node);
        int start = part.node > node && part.node < tree.after(node) ? tree.start(part.node) : first;
        int end = start;
        while (start > first && bytes[start - 1] != '\n') {
            start--;
        }
        while (end < last && bytes[end] != '\n') {
            end++;
        }
        return tree.source.text(start, end).strip();
    }
}
