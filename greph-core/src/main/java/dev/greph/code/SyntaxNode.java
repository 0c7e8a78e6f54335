package dev.greph.code;

import dev.greph.internal.rule.Embedded;
import dev.greph.internal.syntax.FlatTree;
import dev.greph.internal.syntax.Grammar;
import dev.greph.internal.syntax.LanguageFacts;
import dev.greph.internal.syntax.TreeParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A node of a parsed source, for callers that want to walk the tree themselves. It holds no native memory. */
public final class SyntaxNode {
    private final FlatTree tree;
    private final int index;

    private SyntaxNode(FlatTree tree, int index) {
        this.tree = tree;
        this.index = index;
    }

    /**
     * Parses a source, and returns the root.
     *
     * @throws QueryException if the language has no grammar
     * @throws ParseLimitException if the parser runs away
     */
    public static SyntaxNode parse(SourceText source, Language language) {
        try (var parser = new TreeParser()) {
            return new SyntaxNode(parser.parse(Grammar.of(language), source, 0, source.bytes().length), 0);
        }
    }

    /** If this is the text of a script or a style in HTML, parses it and returns its root. Offsets stay those of the source. */
    public Optional<SyntaxNode> parseEmbedded() {
        return Embedded.languageAt(tree, index).filter(Language::isSupported).map(language -> {
            try (var parser = new TreeParser()) {
                return new SyntaxNode(
                        parser.parse(Grammar.of(language), tree.source, tree.start(index), tree.end(index)), 0);
            }
        });
    }

    /** Returns the grammar's name for the node, such as {@code identifier}; for punctuation, the token itself. */
    public String kind() {
        return tree.kindName(index);
    }

    /** Whether the grammar names the node, as it does all but keywords and punctuation. */
    public boolean isNamed() {
        return tree.isNamed(index);
    }

    /** Returns the role that the node has in its parent, such as {@code body}; empty if it has none. */
    public String field() {
        return tree.grammar.fieldName(tree.field(index));
    }

    /** Returns the node's place. */
    public Span span() {
        return tree.span(index);
    }

    /** Returns the parent, unless this is the root. */
    public Optional<SyntaxNode> parent() {
        return index == 0 ? Optional.empty() : Optional.of(new SyntaxNode(tree, tree.parent(index)));
    }

    /** Returns the children, in order. */
    public List<SyntaxNode> children() {
        List<SyntaxNode> children = new ArrayList<>();
        for (int child = tree.firstChild(index); child != FlatTree.NONE; child = tree.nextSibling(child)) {
            children.add(new SyntaxNode(tree, child));
        }
        return children;
    }

    /** Returns the smallest node at or below this one that covers the byte at an offset. */
    public SyntaxNode innermostAt(int offset) {
        return new SyntaxNode(tree, tree.innermostAt(index, offset));
    }

    /** Returns the nearest named function, method or constructor at or above this node. */
    public Optional<SyntaxNode> enclosingFunction() {
        int node = index;
        while (node != FlatTree.NONE && !LanguageFacts.isFunction(tree, node)) {
            node = tree.parent(node);
        }
        return node == FlatTree.NONE ? Optional.empty() : Optional.of(new SyntaxNode(tree, node));
    }

    Region region() {
        return LanguageFacts.regionOf(tree, index);
    }

    /** Returns how many nodes at or below this one are syntax errors or tokens that the parser had to make up. */
    public int errorCount() {
        return (int) IntStream.range(index, tree.after(index))
                .filter(node -> tree.isMissing(node) || tree.kind(node) == Grammar.ERROR)
                .count();
    }
}
