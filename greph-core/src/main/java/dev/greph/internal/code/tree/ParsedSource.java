package dev.greph.internal.code.tree;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.internal.code.parser.ScratchArrays;
import dev.greph.internal.files.io.KnownFile;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A source and its trees, each of which is made when it is first needed. It is thread-safe. */
public final class ParsedSource {
    public final SourceText source;
    public final @Nullable SourceLanguage language;

    /**
     * Whether the source is read as its language says even where ast-grep reads it otherwise: a carriage return alone may end a
     * line, and syntax that the grammar lacks is no error.
     */
    public final boolean followsLanguage;

    private final Map<Part, FlatTree> embedded = new HashMap<>(0);
    private @Nullable FlatTree tree;
    private @Nullable TreeParser lentParser;
    private boolean treeEndsWithLoan;
    private @Nullable KnownFile known;
    private @Nullable Surroundings surroundings;

    private record Part(SourceLanguage language, int start, int end) {}

    public ParsedSource(SourceText source, @Nullable SourceLanguage language) {
        this(source, language, false);
    }

    public ParsedSource(SourceText source, @Nullable SourceLanguage language, boolean followsLanguage) {
        this.followsLanguage = followsLanguage;
        this.source = source;
        this.language = language;
    }

    /**
     * Lends a search thread's parser, and what an index knows about the file, until {@link #endLoan}.
     *
     * @param treeEndsWithLoan whether nothing will use the tree after that, so that it may stay in the parser's arrays
     */
    public synchronized void lend(TreeParser parser, @Nullable KnownFile file, boolean treeEndsWithLoan) {
        lentParser = parser;
        known = file;
        this.treeEndsWithLoan = treeEndsWithLoan;
    }

    public synchronized void endLoan() {
        if (treeEndsWithLoan && tree != null && lentParser != null) {
            tree.dropIfIn(lentParser.scratch);
            tree = null;
        }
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
        if (tree == null) {
            tree = makeTree(null);
        }
        tree.surroundings = surroundings;
        return tree;
    }

    /**
     * Lends the tree to a search, which returns whether it has kept any reference to it. A tree that is made just for a
     * search that keeps none is dropped, and its memory serves the thread's next file.
     */
    public synchronized void searchTree(Predicate<FlatTree> search) {
        ScratchArrays scratch = tree == null && lentParser != null ? lentParser.scratch : null;
        FlatTree searched = scratch == null ? tree() : makeTree(scratch);
        searched.surroundings = surroundings;
        if (search.test(searched) && scratch != null) {
            if (!treeEndsWithLoan) {
                searched.moveOutOf(scratch);
            }
            tree = searched;
        }
    }

    private FlatTree makeTree(@Nullable ScratchArrays scratch) {
        if (language == null) {
            throw new QueryException("the language of " + source + " is unknown, so it has no syntax tree");
        }
        SourceText withFeeds = followsLanguage && language instanceof Language builtIn
                ? CarriageReturns.asLineFeeds(source, builtIn)
                : source;
        if (withFeeds.bytes() != source.bytes()) {
            // Stored trees are of the bytes as they are, so none is used or kept.
            return new ParsedSource(withFeeds, language, true).tree();
        }
        Grammar grammar = Grammar.of(language);
        byte[] record = known == null ? null : known.storedTree();
        FlatTree stored = record == null ? null : TreeRecord.decode(record, grammar, source, followsLanguage, scratch);
        if (stored != null && stored.followsLanguage == followsLanguage) {
            return stored;
        }
        // A parse that fails leaves the scratch arrays, and so the stored tree, untouched.
        FlatTree own = followsLanguage && grammar.facts.has(Trait.OWN_PARSER)
                ? withParser(parser -> parser.parseByLanguage(grammar, source, scratch))
                : null;
        int length = source.bytes().length;
        FlatTree parsed = own != null ? own : stored != null ? stored : parse(grammar, 0, length, scratch);
        FlatTree made = followsLanguage ? withParser(parser -> parser.corrected(parsed)) : parsed;
        if (made != stored && known != null && known.wantsTree()) {
            // The new record replaces the old one, so it takes along any tree that is known for sg.
            byte[] forSg = stored != null ? record : made != parsed ? TreeRecord.of(parsed) : null;
            known.keepTree(forSg == null ? TreeRecord.of(made) : TreeRecord.of(made, forSg));
        }
        return made;
    }

    /** Returns the tree of a stretch that is code in another language. Its offsets count from the start of the whole source. */
    public synchronized FlatTree tree(SourceLanguage guest, int start, int end) {
        return embedded.computeIfAbsent(
                new Part(guest, start, end), part -> parse(Grammar.of(guest), start, end, null));
    }

    private FlatTree parse(Grammar grammar, int start, int end, @Nullable ScratchArrays scratch) {
        return withParser(parser -> parser.parse(grammar, source, start, end, scratch));
    }

    private <T extends @Nullable FlatTree> T withParser(Function<TreeParser, T> job) {
        if (lentParser != null) {
            return job.apply(lentParser);
        }
        try (var parser = new TreeParser()) {
            return job.apply(parser);
        }
    }
}
