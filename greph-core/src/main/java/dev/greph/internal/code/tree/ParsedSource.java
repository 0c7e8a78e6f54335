package dev.greph.internal.code.tree;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.internal.files.io.KnownFile;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A source and its trees, each of which is made when it is first needed. It is thread-safe. */
public final class ParsedSource {
    public final SourceText source;
    public final @Nullable SourceLanguage language;

    /** Whether a carriage return alone ends a line where the language says so. For ast-grep it never does. */
    public final boolean obeysReturns;

    private final Map<Part, FlatTree> embedded = new HashMap<>(0);
    private @Nullable FlatTree tree;
    private @Nullable TreeParser lentParser;
    private @Nullable KnownFile known;
    private @Nullable Surroundings surroundings;

    private record Part(SourceLanguage language, int start, int end) {}

    public ParsedSource(SourceText source, @Nullable SourceLanguage language) {
        this(source, language, false);
    }

    public ParsedSource(SourceText source, @Nullable SourceLanguage language, boolean obeysReturns) {
        this.obeysReturns = obeysReturns;
        this.source = source;
        this.language = language;
    }

    /** Lends a search thread's parser, and what an index knows about the file, until {@link #endLoan}. */
    public synchronized void lend(TreeParser parser, @Nullable KnownFile file) {
        lentParser = parser;
        known = file;
    }

    public synchronized void endLoan() {
        lentParser = null;
        known = null;
    }

    /** Sets what the tree will know about the files around it, without parsing anything yet. */
    public synchronized void setSurroundings(Surroundings around) {
        surroundings = around;
    }

    public boolean hasTree() {
        return language != null && language.isSupported();
    }

    /** Returns the tree of the whole source, or throws {@link QueryException} if it has no grammar. */
    public synchronized FlatTree tree() {
        if (language == null) {
            throw new QueryException("the language of " + source + " is unknown, so it has no syntax tree");
        }
        SourceText withFeeds = tree == null && obeysReturns && language instanceof Language builtIn
                ? CarriageReturns.asLineFeeds(source, builtIn)
                : source;
        if (withFeeds.bytes() != source.bytes()) {
            // Stored trees are of the bytes as they are, so none is used or kept.
            tree = new ParsedSource(withFeeds, language).tree();
        }
        if (tree == null) {
            Grammar grammar = Grammar.of(language);
            byte[] stored = known == null ? null : known.storedTree();
            FlatTree decoded = stored == null ? null : TreeCodec.decode(stored, grammar, source);
            tree = decoded != null ? decoded : parse(grammar, 0, source.bytes().length);
            if (decoded == null && known != null && known.wantsTree()) {
                known.keepTree(TreeCodec.encode(tree));
            }
        }
        tree.surroundings = surroundings;
        return tree;
    }

    /** Returns the tree of a stretch that is code in another language. Its offsets are the whole source's. */
    public synchronized FlatTree tree(SourceLanguage guest, int start, int end) {
        return embedded.computeIfAbsent(new Part(guest, start, end), part -> parse(Grammar.of(guest), start, end));
    }

    private FlatTree parse(Grammar grammar, int start, int end) {
        if (lentParser != null) {
            return lentParser.parse(grammar, source, start, end);
        }
        try (var parser = new TreeParser()) {
            return parser.parse(grammar, source, start, end);
        }
    }
}
