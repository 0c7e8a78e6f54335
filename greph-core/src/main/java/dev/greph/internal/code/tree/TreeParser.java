package dev.greph.internal.code.tree;

import dev.greph.code.SourceText;
import dev.greph.internal.code.parser.NodeArrays;
import dev.greph.internal.code.parser.OwnParser;
import dev.greph.internal.code.parser.ScratchArrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parses source in any language into a flat tree. If Greph has its own parser for the language, that is tried first,
 * and tree-sitter parses whatever it declines. Both give the same tree.
 */
public final class TreeParser implements AutoCloseable {
    /**
     * The buffers of Greph's own parsers grow with the source, so a parser is not reused after a source larger than
     * this.
     */
    private static final int MAX_BYTES_FOR_REUSE = 1 << 20;

    final ScratchArrays scratch = new ScratchArrays();

    private final Map<Grammar, OwnParser> ownParsers = new HashMap<>();
    private @Nullable TreeSitterParser treeSitter;

    /** Parses a range of a source as if it were a whole file. Offsets in the tree count from the start of the source. */
    public FlatTree parse(Grammar grammar, SourceText source, int from, int to) {
        return parse(grammar, source, from, to, null);
    }

    /** Parses a whole source with a parser that serves only for it. */
    public static FlatTree parseOnce(Grammar grammar, SourceText source) {
        try (var parser = new TreeParser()) {
            return parser.parse(grammar, source, 0, source.bytes().length);
        }
    }

    FlatTree parse(Grammar grammar, SourceText source, int from, int to, @Nullable ScratchArrays arrays) {
        if (grammar.parsesMacroArguments) {
            return parse(Grammar.of(grammar.language), source, from, to).withMacroArguments();
        }
        FlatTree own = grammar.facts.has(Trait.OWN_PARSER) ? parseOwn(grammar, source, from, to, arrays) : null;
        return own != null ? own : treeSitter(grammar).parse(grammar, source, from, to);
    }

    /** Parses a whole source with Greph's own parser, even if it has syntax that the grammar lacks, or returns null. */
    public @Nullable FlatTree parseByLanguage(Grammar grammar, SourceText source, @Nullable ScratchArrays arrays) {
        OwnParser parser = ownParser(grammar, source.bytes().length);
        FlatTree tree = treeOf(parser.parseByLanguage(source.bytes(), arrays), parser, grammar, source);
        if (tree != null) {
            tree.followsLanguage = true;
        }
        return tree;
    }

    /** Parses the edited text of a source, with the same settings as its original tree. */
    public FlatTree parseEdited(FlatTree original, SourceText edited) {
        if (!original.followsLanguage) {
            return parse(original.grammar, edited, 0, edited.bytes().length);
        }
        FlatTree own =
                original.grammar.facts.has(Trait.OWN_PARSER) ? parseByLanguage(original.grammar, edited, null) : null;
        return own != null ? own : parseCorrected(original.grammar, edited);
    }

    /** Parses a whole source as {@link #parse} does, and then mends what the grammar has misread. */
    public FlatTree parseCorrected(Grammar grammar, SourceText source) {
        return grammar.parsesMacroArguments
                ? parseCorrected(Grammar.of(grammar.language), source).withMacroArguments()
                : corrected(parse(grammar, source, 0, source.bytes().length));
    }

    /** Takes tree-sitter's tree of a whole source, and returns that of the language, which is usually the same one. */
    FlatTree corrected(FlatTree tree) {
        if (!tree.grammar.facts.hasCorrections()) {
            return tree;
        }
        FlatTree corrected = Regrouping.of(PatchedSource.of(tree, this));
        corrected.followsLanguage = true;
        corrected.readingsAgree = corrected == tree;
        return corrected;
    }

    private TreeSitterParser treeSitter(Grammar grammar) {
        if (treeSitter == null) {
            // Load the grammar before any class links to the binding: this unpacks the runtime, and gives a clear error
            // if it is missing.
            grammar.binding();
            treeSitter = new TreeSitterParser();
        }
        return treeSitter;
    }

    /** Parses a pattern of which only the innermost node that covers all of it is wanted. */
    public FlatTree parsePattern(Grammar grammar, SourceText pattern) {
        NodeArrays nodes =
                grammar.facts.has(Trait.OWN_PARSER) ? ownParser(grammar).parsePattern(pattern.bytes()) : null;
        return nodes != null
                ? new FlatTree(grammar, pattern, nodes)
                : treeSitter(grammar).parse(grammar, pattern, 0, pattern.bytes().length);
    }

    /** Parses a whole source, but returns null for code that an own parser declines, so that tree-sitter need not load. */
    public @Nullable FlatTree parseWithoutFallback(Grammar grammar, SourceText source) {
        if (!grammar.facts.has(Trait.OWN_PARSER)) {
            return parse(grammar, source, 0, source.bytes().length);
        }
        return parseOwn(grammar, source, 0, source.bytes().length, null);
    }

    /** Returns how far Greph's own parser got in the source that {@link #parseByLanguage} has just declined. */
    public int progress(Grammar grammar) {
        return ownParser(grammar).progress();
    }

    private @Nullable FlatTree parseOwn(
            Grammar grammar, SourceText source, int from, int to, @Nullable ScratchArrays arrays) {
        OwnParser parser = ownParser(grammar, to - from);
        return treeOf(parser.parse(source.bytes(), from, to, arrays), parser, grammar, source);
    }

    private static @Nullable FlatTree treeOf(
            @Nullable NodeArrays nodes, OwnParser parser, Grammar grammar, SourceText source) {
        if (nodes == null) {
            return null;
        }
        var tree = new FlatTree(grammar, source, nodes);
        tree.readingsAgree = parser.readingsAgree();
        return tree;
    }

    private OwnParser ownParser(Grammar grammar, int bytes) {
        return bytes <= MAX_BYTES_FOR_REUSE ? ownParser(grammar) : grammar.facts.definition.newParser();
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
        scratch.release();
        if (treeSitter != null) {
            treeSitter.close();
            treeSitter = null;
        }
    }
}
