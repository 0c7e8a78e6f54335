package dev.greph.internal.code.tree;

import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Varints;
import dev.greph.internal.code.parser.ScratchArrays;
import dev.greph.internal.library.Version;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What an index or a cache stores of one source's syntax. {@code sg} needs the grammar's tree and {@code greph} the language's,
 * so a record may have either or both.
 *
 * <p>A record is a {@link TreeCodec} tree of the grammar's reading. If the language's reading is known, a header and that tree
 * come first, and the grammar's may be missing. The header is the complement of the grammar's fingerprint, {@link #RELEASE}, and
 * the length of the language's tree, which is 0 if the two readings agree.
 */
public final class TreeRecord {
    /** Another release of Greph may correct other misreadings, so its view of the language's reading is ignored. */
    private static final int RELEASE = Version.NUMBER.hashCode();

    private static final int HEADER_FIELDS = 3;
    private static final int UNKNOWN = -1;
    private static final byte[] NO_TREE = {};

    private TreeRecord() {}

    /** Returns the record of one tree, in whichever reading it is. */
    public static byte[] of(FlatTree tree) {
        byte[] encoded = TreeCodec.encode(tree);
        if (tree.readingsAgree) {
            return join(tree.grammar, NO_TREE, encoded);
        }
        return tree.followsLanguage ? join(tree.grammar, encoded, NO_TREE) : encoded;
    }

    /** Returns the record of the language's tree of a source, together with the grammar's tree from a valid record of it. */
    static byte[] of(FlatTree ofLanguage, byte[] earlier) {
        if (ofLanguage.readingsAgree) {
            return of(ofLanguage);
        }
        int start = Header.of(earlier, ofLanguage.grammar).grammarStart;
        return join(
                ofLanguage.grammar, TreeCodec.encode(ofLanguage), Arrays.copyOfRange(earlier, start, earlier.length));
    }

    private static byte[] join(Grammar grammar, byte[] ofLanguage, byte[] ofGrammar) {
        var header = new Varints(new byte[HEADER_FIELDS * Varints.MAX_LENGTH]);
        header.put(~grammar.fingerprint);
        header.put(RELEASE);
        header.put(ofLanguage.length);
        return ByteBuffer.allocate(header.position + ofLanguage.length + ofGrammar.length)
                .put(header.bytes, 0, header.position)
                .put(ofLanguage)
                .put(ofGrammar)
                .array();
    }

    /**
     * Returns a record's tree, or null if it has none that fits the grammar and the text.
     *
     * @param prefersLanguage whether to take the language's reading if the record has it. The tree says which it is.
     */
    public static @Nullable FlatTree decode(
            byte[] record,
            Grammar grammar,
            SourceText source,
            boolean prefersLanguage,
            @Nullable ScratchArrays scratch) {
        try {
            Header header = Header.of(record, grammar);
            boolean followsLanguage = prefersLanguage && header.languageStart != UNKNOWN;
            FlatTree tree = TreeCodec.decode(
                    record, followsLanguage ? header.languageStart : header.grammarStart, grammar, source, scratch);
            if (tree != null) {
                tree.followsLanguage = followsLanguage;
                tree.readingsAgree = header.languageStart == header.grammarStart;
            }
            return tree;
        } catch (IndexOutOfBoundsException malformed) {
            return null;
        }
    }

    /** The offsets of a record's trees. They are equal if the readings agree. */
    private record Header(int languageStart, int grammarStart) {
        static Header of(byte[] record, Grammar grammar) {
            var in = new Varints(record);
            if (in.next() != ~grammar.fingerprint) {
                return new Header(UNKNOWN, 0);
            }
            boolean isCurrent = in.next() == RELEASE;
            int length = in.next();
            return new Header(isCurrent ? in.position : UNKNOWN, in.position + length);
        }
    }
}
