package dev.greph.internal.code.tree;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.lang.java.parser.JavaParser;
import dev.greph.internal.lang.java.parser.Nodes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes, in any language, into a flat tree. Java goes to our own parser, and whatever that declines goes to
 * tree-sitter like every other language. The tree is the same either way.
 */
public final class TreeParser implements AutoCloseable {
    /** The Java parser's buffers grow with the source, and are not kept after a larger one than this. */
    private static final int MAX_BYTES_FOR_REUSE = 1 << 20;

    private @Nullable JavaParser javaParser;
    private @Nullable TreeSitterParser treeSitter;

    /** Parses a range of a source as if it were a whole file. Offsets in the tree are the source's. */
    public FlatTree parse(Grammar grammar, SourceText source, int from, int to) {
        Nodes nodes = grammar.language == Language.JAVA ? parseJava(source.bytes(), from, to) : null;
        if (nodes != null) {
            return new FlatTree(grammar, source, nodes);
        }
        if (treeSitter == null) {
            // This says what is missing, and unpacks the runtime, before anything links to the binding.
            grammar.binding();
            treeSitter = new TreeSitterParser();
        }
        return treeSitter.parse(grammar, source, from, to);
    }

    /**
     * Returns the tree of a pattern that is one Java call or {@code new}, as a statement whose semicolon is missing, or null
     * for any other. That is the commonest pattern. It is an error to tree-sitter, which recovers the same expression from
     * it, but takes longer to load than many searches take. What it recovers from other expressions cannot be foreseen.
     */
    public @Nullable FlatTree parseJavaCall(Grammar grammar, SourceText pattern) {
        int length = pattern.bytes().length;
        if (grammar.language != Language.JAVA || length == 0 || pattern.bytes()[length - 1] != ')') {
            return null;
        }
        byte[] statement = Arrays.copyOf(pattern.bytes(), length + 1);
        statement[length] = ';';
        Nodes nodes = parseJava(statement, 0, statement.length);
        if (nodes == null || !JavaParser.isOneCall(nodes)) {
            return null;
        }
        var tree = new FlatTree(grammar, pattern, nodes);
        tree.markLastTokenMissing();
        return tree;
    }

    /** Parses a whole source, but returns null for Java that our own parser declines, so that tree-sitter need not load. */
    public @Nullable FlatTree parseWithoutFallback(Grammar grammar, SourceText source) {
        if (grammar.language != Language.JAVA) {
            return parse(grammar, source, 0, source.bytes().length);
        }
        Nodes nodes = parseJava(source.bytes(), 0, source.bytes().length);
        return nodes == null ? null : new FlatTree(grammar, source, nodes);
    }

    private @Nullable Nodes parseJava(byte[] text, int from, int to) {
        JavaParser parser = javaParser == null ? new JavaParser() : javaParser;
        javaParser = to - from <= MAX_BYTES_FOR_REUSE ? parser : null;
        return parser.parse(text, from, to);
    }

    @Override
    public void close() {
        javaParser = null;
        if (treeSitter != null) {
            treeSitter.close();
            treeSitter = null;
        }
    }
}
