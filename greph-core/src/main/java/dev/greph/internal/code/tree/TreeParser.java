package dev.greph.internal.code.tree;

import dev.greph.code.SourceText;
import dev.greph.internal.code.parser.Nodes;
import dev.greph.internal.code.parser.OwnParser;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes, in any language, into a flat tree. A language with a parser of its own goes to that, and whatever
 * it declines goes to tree-sitter like every other language. The tree is the same either way.
 */
public final class TreeParser implements AutoCloseable {
    /** An own parser's buffers grow with the source, and are not kept after a larger one than this. */
    private static final int MAX_BYTES_FOR_REUSE = 1 << 20;

    private final Map<Grammar, OwnParser> ownParsers = new HashMap<>();
    private @Nullable TreeSitterParser treeSitter;

    /** Parses a range of a source as if it were a whole file. Offsets in the tree are the source's. */
    public FlatTree parse(Grammar grammar, SourceText source, int from, int to) {
        if (grammar.parsesMacroArguments) {
            return parse(Grammar.of(grammar.language), source, from, to).withMacroArguments();
        }
        Nodes nodes = grammar.facts.has(Trait.OWN_PARSER) ? parseOwn(grammar, source.bytes(), from, to) : null;
        return nodes != null
                ? new FlatTree(grammar, source, nodes)
                : treeSitter(grammar).parse(grammar, source, from, to);
    }

    private TreeSitterParser treeSitter(Grammar grammar) {
        if (treeSitter == null) {
            // This says what is missing, and unpacks the runtime, before anything links to the binding.
            grammar.binding();
            treeSitter = new TreeSitterParser();
        }
        return treeSitter;
    }

    /** Parses a pattern of which only the innermost node that covers all of it is wanted. */
    public FlatTree parsePattern(Grammar grammar, SourceText pattern) {
        Nodes nodes = grammar.facts.has(Trait.OWN_PARSER) ? ownParser(grammar).parsePattern(pattern.bytes()) : null;
        return nodes != null
                ? new FlatTree(grammar, pattern, nodes)
                : treeSitter(grammar).parse(grammar, pattern, 0, pattern.bytes().length);
    }

    /** Parses a whole source, but returns null for code that an own parser declines, so that tree-sitter need not load. */
    public @Nullable FlatTree parseWithoutFallback(Grammar grammar, SourceText source) {
        if (!grammar.facts.has(Trait.OWN_PARSER)) {
            return parse(grammar, source, 0, source.bytes().length);
        }
        Nodes nodes = parseOwn(grammar, source.bytes(), 0, source.bytes().length);
        return nodes == null ? null : new FlatTree(grammar, source, nodes);
    }

    private @Nullable Nodes parseOwn(Grammar grammar, byte[] text, int from, int to) {
        return (to - from <= MAX_BYTES_FOR_REUSE ? ownParser(grammar) : grammar.facts.definition.newParser())
                .parse(text, from, to);
    }

    private OwnParser ownParser(Grammar grammar) {
        OwnParser parser = ownParsers.get(grammar);
        if (parser == null) {
            parser = grammar.facts.definition.newParser();
            ownParsers.put(grammar, parser);
        }
        return parser;
    }

    @Override
    public void close() {
        ownParsers.clear();
        if (treeSitter != null) {
            treeSitter.close();
            treeSitter = null;
        }
    }
}
