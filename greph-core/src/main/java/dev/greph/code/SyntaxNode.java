package dev.greph.code;

import dev.greph.Document;
import dev.greph.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A node of a parsed source, for callers that want to walk the tree themselves. It holds no native memory.
 *
 * @deprecated Use {@link dev.greph.Node}.
 */
@Deprecated
public final class SyntaxNode {
    private final Node node;

    private SyntaxNode(Node node) {
        this.node = node;
    }

    /**
     * Parses a source, and returns the root.
     *
     * @throws QueryException if the language has no grammar
     * @throws ParseLimitException if the parser runs away
     */
    public static SyntaxNode parse(SourceText source, Language language) {
        return new SyntaxNode(Document.of(source, language).root());
    }

    /** If this is the text of a script or a style in HTML, parses it and returns its root. Offsets stay those of the source. */
    public Optional<SyntaxNode> parseEmbedded() {
        return node.embedded().map(SyntaxNode::new);
    }

    /** Returns the grammar's name for the node, such as {@code identifier}; for punctuation, the token itself. */
    public String kind() {
        return node.kind();
    }

    /** Whether the grammar names the node, as it does all but keywords and punctuation. */
    public boolean isNamed() {
        return node.isNamed();
    }

    /** Returns the role that the node has in its parent, such as {@code body}; empty if it has none. */
    public String field() {
        return node.fieldName();
    }

    /** Returns the node's place. */
    public Span span() {
        return node.span();
    }

    /** Returns the parent, unless this is the root. */
    public Optional<SyntaxNode> parent() {
        return node.parent().map(SyntaxNode::new);
    }

    /** Returns the children, in order. */
    public List<SyntaxNode> children() {
        return node.children().stream().map(SyntaxNode::new).collect(Collectors.toList());
    }

    /** Returns the smallest node at or below this one that covers the byte at an offset. */
    public SyntaxNode innermostAt(int offset) {
        return new SyntaxNode(node.innermostAt(offset));
    }

    /** Returns the nearest named function, method or constructor at or above this node. */
    public Optional<SyntaxNode> enclosingFunction() {
        return node.enclosingFunction().map(SyntaxNode::new);
    }

    Region region() {
        return node.region();
    }

    /** Returns how many nodes at or below this one are syntax errors or tokens that the parser had to make up. */
    public int errorCount() {
        return node.errorCount();
    }
}
