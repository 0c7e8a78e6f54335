package dev.greph.internal.code.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.lang.java.parser.JavaParser;
import dev.greph.internal.lang.java.parser.Nodes;

/** Holds the Java parser against tree-sitter. Both parsers are reused, as they are in a search. */
public final class ParserComparison {
    static final Grammar JAVA = Grammar.of(Language.JAVA);

    private static final ThreadLocal<JavaParser> OURS = ThreadLocal.withInitial(JavaParser::new);
    private static final ThreadLocal<TreeSitterParser> THEIRS = ThreadLocal.withInitial(TreeSitterParser::new);

    private ParserComparison() {}

    /** Returns the Java parser's tree, or null if it declines. */
    static FlatTree ours(byte[] text) {
        Nodes nodes = OURS.get().parse(text, 0, text.length);
        return nodes == null ? null : new FlatTree(JAVA, new SourceText("", text), nodes);
    }

    static FlatTree theirs(byte[] text) {
        return THEIRS.get().parse(JAVA, new SourceText("", text), text, 0, text.length);
    }

    /** Returns whether the Java parser accepted the text. */
    public static boolean assertSameIfAccepted(byte[] text) {
        FlatTree ours = ours(text);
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

    private static String describe(FlatTree tree) {
        var lines = new StringBuilder();
        for (int node = 0; node < tree.size(); node++) {
            lines.append("%s:%s %d-%d in %d%n"
                    .formatted(
                            JAVA.fieldName(tree.field(node)),
                            tree.kindName(node),
                            tree.start(node),
                            tree.end(node),
                            tree.parent(node)));
        }
        return lines.toString();
    }
}
