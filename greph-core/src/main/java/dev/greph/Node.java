package dev.greph;

import dev.greph.code.CodePattern;
import dev.greph.code.Language;
import dev.greph.code.Region;
import dev.greph.code.SourceLanguage;
import dev.greph.code.Span;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.run.Hit;
import dev.greph.internal.source.Source;
import dev.greph.internal.source.TreeNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node of a document's syntax tree. It is an immutable value, and holds no native memory. */
public final class Node {
    /**
     * Caches compiled patterns, since a filter tends to test the same few patterns for every match, and compiling one
     * needs a parse.
     */
    private static final Map<CodePattern, RuleSet> COMPILED = new ConcurrentHashMap<>();

    private static final int MAX_COMPILED = 256;

    private final Source source;
    private final TreeNode inner;
    private final FlatTree tree;
    private final int index;

    Node(Source source, TreeNode inner) {
        this.source = source;
        this.inner = inner;
        tree = inner.tree();
        index = inner.index();
    }

    private Node of(TreeNode node) {
        return new Node(source, node);
    }

    private Node at(int node) {
        return of(new TreeNode(tree, node));
    }

    private Optional<Node> ifPresent(int node) {
        return node == FlatTree.NONE ? Optional.empty() : Optional.of(at(node));
    }

    /** Returns the document. */
    public Document document() {
        return new Document(source);
    }

    /** Returns the node's language, which for embedded code is not the document's. In a custom language it throws {@link IllegalStateException}. */
    public Language language() {
        return tree.grammar.builtIn();
    }

    /** Returns the grammar's name for the node, such as {@code identifier}; for punctuation, the token itself. */
    public String kind() {
        return tree.kindName(index);
    }

    /** Whether the node is named in the grammar, which all nodes are except keywords and punctuation. */
    public boolean isNamed() {
        return tree.isNamed(index);
    }

    /** Returns the text. */
    public String text() {
        return span().text();
    }

    /** Returns the node's bytes, with the lines and columns of both its ends, which count from 0. */
    public Span span() {
        return tree.span(index);
    }

    /** Returns the number of the node's first line, from 1. */
    public int lineNumber() {
        return span().startLine() + 1;
    }

    /** Returns the number of its first column, in code points from 1. */
    public int columnNumber() {
        return span().startColumn() + 1;
    }

    /** Returns the parent, unless this is the root. */
    public Optional<Node> parent() {
        return ifPresent(tree.parent(index));
    }

    /** Returns the parent, its parent, and so on up to the root. */
    public Stream<Node> ancestors() {
        return IntStream.iterate(tree.parent(index), node -> node != FlatTree.NONE, tree::parent)
                .mapToObj(this::at);
    }

    /** Returns the children in order, punctuation and comments included. */
    public List<Node> children() {
        return inner.children().stream().map(this::of).toList();
    }

    /** Returns the children that are {@linkplain #isNamed named}. */
    public List<Node> namedChildren() {
        return children().stream().filter(Node::isNamed).toList();
    }

    /** Returns all the nodes below this one, each before its children. */
    public Stream<Node> descendants() {
        return IntStream.range(index + 1, tree.after(index)).mapToObj(this::at);
    }

    /** Returns the parent's next child. */
    public Optional<Node> nextSibling() {
        return ifPresent(tree.nextSibling(index));
    }

    /** Returns the parent's previous child. */
    public Optional<Node> previousSibling() {
        return ifPresent(tree.previousSibling(index));
    }

    /** Returns the role that the node has in its parent, such as {@code body}; empty if it has none. */
    public String fieldName() {
        return inner.fieldName();
    }

    /** Returns the first child that has a role, such as {@code name}. */
    public Optional<Node> field(String name) {
        return inner.field(name).map(this::of);
    }

    /** Returns all the children that have a role. */
    public List<Node> fields(String name) {
        return children().stream()
                .filter(child -> child.fieldName().equals(name))
                .toList();
    }

    /** Returns the smallest node at or below this one that covers the byte at an offset. */
    public Node innermostAt(int offset) {
        return of(inner.innermostAt(offset));
    }

    /** Returns the nearest named function, method or constructor at or above this node. */
    public Optional<Node> enclosingFunction() {
        return inner.enclosingFunction().map(this::of);
    }

    /** Returns whether the node lies in code, a comment or a string. */
    public Region region() {
        return inner.region();
    }

    /** If this is the text of a script or a style in HTML, returns the root of that code. */
    public Optional<Node> embedded() {
        return source.embeddedIn(inner).map(this::of);
    }

    /**
     * Returns how many nodes at or below this one are syntax errors, or tokens that the parser inserted during error
     * recovery.
     */
    public int errorCount() {
        return (int) IntStream.range(index, tree.after(index))
                .filter(node -> tree.isError(node))
                .count();
    }

    /**
     * Returns the matches of a further pattern, at and below this node.
     *
     * @throws dev.greph.code.QueryException if the pattern does not parse in the node's language
     */
    public List<Match> find(String pattern) {
        return find(CodePattern.of(pattern));
    }

    /** Returns the matches of a pattern with settings of its own, which is read in the node's language. */
    public List<Match> find(CodePattern pattern) {
        if (COMPILED.size() >= MAX_COMPILED) {
            COMPILED.clear();
        }
        SourceLanguage language = tree.grammar.language;
        RuleSet rules =
                COMPILED.computeIfAbsent(pattern.withLanguage(language), key -> RuleSet.of(key, ProjectConfig.NONE));
        return rules.scannerFor(language, Path.of("")).scanWithin(tree, index).stream()
                .map(match -> new Match(Hit.of(source, match)))
                .toList();
    }

    /** Whether this very node matches a pattern. */
    public boolean matches(String pattern) {
        return find(pattern).stream().anyMatch(match -> match.node().index == index);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Node that
                && index == that.index
                && tree.grammar == that.tree.grammar
                && span().equals(that.span());
    }

    @Override
    public int hashCode() {
        return 31 * span().hashCode() + index;
    }

    @Override
    public String toString() {
        return kind() + " at " + span();
    }
}
