package dev.greph.internal.code.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.code.SourceText;

/** Compares our own parser of a language with tree-sitter. Both parsers are reused, as they are in a search. */
public final class ParserComparison {
    private static final ThreadLocal<TreeParser> OURS = ThreadLocal.withInitial(TreeParser::new);
    private static final ThreadLocal<TreeSitterParser> THEIRS = ThreadLocal.withInitial(TreeSitterParser::new);

    private final Grammar grammar;

    public ParserComparison(Language language) {
        grammar = Grammar.of(language);
    }

    /** Returns our parser's tree, or null if it declines. */
    public FlatTree ours(byte[] text) {
        return OURS.get().parseWithoutFallback(grammar, new SourceText("", text));
    }

    public FlatTree theirs(byte[] text) {
        // This unpacks tree-sitter's runtime, which must happen before its parser is first used.
        grammar.binding();
        return THEIRS.get().parse(grammar, new SourceText("", text), 0, text.length);
    }

    /** Returns whether our parser accepted the text. */
    public boolean assertSameIfAccepted(byte[] text) {
        FlatTree ours = ours(text);
        FlatTree byLanguage = OURS.get().parseByLanguage(grammar, new SourceText("", text), null);
        if ((ours != null && ours.readingsAgree) || (byLanguage != null && byLanguage.readingsAgree)) {
            assertTrue(
                    ours != null && byLanguage != null && ours.isSameAs(byLanguage),
                    new SourceText("", text).text(0, text.length));
        }
        if (ours == null) {
            return false;
        }
        FlatTree theirs = theirs(text);
        if (!ours.isSameAs(theirs)) {
            String source = ours.source.text(0, text.length);
            assertEquals(describe(theirs), describe(ours), source);
            assertTrue(ours.isSameAs(theirs), source);
        }
        return true;
    }

    private String describe(FlatTree tree) {
        var lines = new StringBuilder();
        for (int node = 0; node < tree.size(); node++) {
            lines.append("%s:%s %d-%d in %d%n"
                    .formatted(
                            grammar.fieldName(tree.field(node)),
                            tree.kindName(node),
                            tree.start(node),
                            tree.end(node),
                            tree.parent(node)));
        }
        return lines.toString();
    }
}
