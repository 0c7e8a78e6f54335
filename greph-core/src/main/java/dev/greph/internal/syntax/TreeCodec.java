package dev.greph.internal.syntax;

import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Varints;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Turns a flat tree into bytes and back. The bytes name the grammar and the text that the tree was made from, so they
 * are never taken for the tree of anything else.
 */
public final class TreeCodec {
    private static final int HEADER_FIELDS = 4;
    private static final int NODE_FIELDS = 5;
    private static final int KIND_MASK = (1 << FlatTree.FIELD_SHIFT) - 1;

    /** The JVM does not compile a loop well until its method has been called often. */
    private static final int NODES_PER_CALL = 256;

    private TreeCodec() {}

    public static byte[] encode(FlatTree tree) {
        var out = new Varints(new byte[Varints.MAX_LENGTH * (HEADER_FIELDS + NODE_FIELDS * tree.size())]);
        out.put(tree.grammar.fingerprint);
        out.put(tree.source.bytes().length);
        out.put(checksum(tree.source));
        out.put(tree.size());
        int lastStart = 0;
        for (int node = 0; node < tree.size(); node++) {
            out.put(tree.kind(node));
            out.put(tree.word(node) >>> FlatTree.FIELD_SHIFT);
            out.put(tree.start(node) - lastStart);
            out.put(tree.end(node) - tree.start(node));
            out.put(tree.after(node) - node);
            lastStart = tree.start(node);
        }
        return Arrays.copyOf(out.bytes, out.position);
    }

    /** Returns the tree, or null if it is malformed, or of another grammar or text. */
    public static @Nullable FlatTree decode(byte[] encoded, Grammar grammar, SourceText source) {
        var in = new Varints(encoded);
        try {
            if (in.next() != grammar.fingerprint
                    || in.next() != source.bytes().length
                    || in.next() != checksum(source)) {
                return null;
            }
            int size = Objects.checkIndex(in.next() - 1, encoded.length / NODE_FIELDS) + 1;
            var tree = new FlatTree(grammar, source, size);
            while (tree.size() < size) {
                readNodes(in, tree, Math.min(NODES_PER_CALL, size - tree.size()));
            }
            return tree.after(0) == size ? tree : null;
        } catch (IndexOutOfBoundsException e) {
            return null;
        }
    }

    private static void readNodes(Varints in, FlatTree tree, int count) {
        int start = tree.size() == 0 ? 0 : tree.start(tree.size() - 1);
        for (int i = 0; i < count; i++) {
            int word = (in.next() & KIND_MASK) | in.next() << FlatTree.FIELD_SHIFT;
            start += in.next();
            tree.append(word, start, start + in.next(), in.next());
        }
    }

    private static int checksum(SourceText source) {
        var checksum = new CRC32C();
        checksum.update(source.bytes());
        return (int) checksum.getValue();
    }
}
