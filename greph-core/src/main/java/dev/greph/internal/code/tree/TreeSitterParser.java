package dev.greph.internal.code.tree;

import dev.greph.code.ParseLimitException;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Interrupts;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSInputEncoding;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;

/** Parses any language with tree-sitter, which recovers from errors. */
final class TreeSitterParser implements AutoCloseable {
    /** The binding copies a chunk of this size whenever the lexer leaves the current one, even when it only backs up. */
    private static final int CHUNK = 16 << 10;

    /** Checking {@link SubtreeReader} takes a new JVM 25 ms, in which the cursor reads the trees of about this many bytes. */
    private static final int BYTES_FOR_CURSOR = 4096;

    private static final AtomicLong PARSED_BYTES = new AtomicLong();

    private final byte[] chunk = new byte[CHUNK];
    private @Nullable TSParser parser;

    /** Parses a range of a source as if it were a whole file. Offsets in the tree count from the start of the source. */
    FlatTree parse(Grammar grammar, SourceText source, int from, int to) {
        try (TSTree tree = parseNatively(grammar, source.bytes(), from, to)) {
            return PARSED_BYTES.addAndGet(to - from) > BYTES_FOR_CURSOR && SubtreeReader.isUsable(grammar, this)
                    ? SubtreeReader.read(tree, grammar, source, from)
                    : readWithCursor(tree, grammar, source, from);
        }
    }

    TSTree parseNatively(Grammar grammar, byte[] bytes, int from, int to) {
        if (parser == null) {
            parser = new TSParser();
        }
        grammar.facts.definition.requireParsable(bytes, from, to);
        parser.setLanguage(grammar.binding());
        var budget = new ParseBudget(to - from);
        // Only the form with a reader gives exact byte offsets.
        TSTree tree = parser.parseWithOptions(
                chunk,
                null,
                (buffer, offset, point) -> {
                    int count = Math.max(0, Math.min(buffer.length, to - from - offset));
                    System.arraycopy(bytes, Math.min(to, from + offset), buffer, 0, count);
                    return count;
                },
                TSInputEncoding.TSInputEncodingUTF8,
                state -> Thread.currentThread().isInterrupted() || budget.isSpent());
        if (tree == null) {
            // The parser would otherwise resume this parse with the next source.
            parser.reset();
            Interrupts.check();
            throw new ParseLimitException("parsing was stopped after " + TimeUnit.NANOSECONDS.toSeconds(budget.limit)
                    + " seconds of processor time");
        }
        return tree;
    }

    /** The slow equivalent of {@link SubtreeReader}, which uses tree-sitter's public cursor. */
    static FlatTree readWithCursor(TSTree parsed, Grammar grammar, SourceText source, int offset) {
        var tree = new FlatTree(grammar, source, 1);
        try (var cursor = new TSTreeCursor(parsed.getRootNode())) {
            while (true) {
                TSNode node = cursor.currentNode();
                int start = node.getStartByte();
                int end = node.getEndByte();
                int flags = (start == end && node.isMissing() ? FlatTree.MISSING : 0)
                        | (node.isExtra() ? FlatTree.EXTRA : 0);
                tree.enter(
                        node.getSymbol() | cursor.currentFieldId() << FlatTree.FIELD_SHIFT | flags,
                        offset + start,
                        offset + end);
                boolean moved = cursor.gotoFirstChild();
                while (!moved) {
                    tree.leave();
                    moved = cursor.gotoNextSibling();
                    if (!moved && !cursor.gotoParent()) {
                        return tree;
                    }
                }
            }
        }
    }

    @Override
    public void close() {
        if (parser != null) {
            parser.close();
            parser = null;
        }
    }
}
