package dev.greph.internal.code.tree;

import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Hashes;
import dev.greph.internal.bytes.Varints;
import dev.greph.internal.code.parser.NodeArrays;
import dev.greph.internal.code.parser.ScratchArrays;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Serializes a flat tree and reads it back. The bytes identify the grammar and the text that the tree was parsed from,
 * so a stale tree is never used.
 */
final class TreeCodec {
    private static final int HEADER_FIELDS = 4;
    private static final int NODE_FIELDS = 5;
    private static final int KIND_MASK = (1 << FlatTree.FIELD_SHIFT) - 1;

    /** The JVM does not compile a loop well until its method has been called often. */
    private static final int NODES_PER_CALL = 256;

    private TreeCodec() {}

    static byte[] encode(FlatTree tree) {
        var out = new Varints(new byte[Varints.MAX_LENGTH * (HEADER_FIELDS + NODE_FIELDS * tree.size())]);
        out.put(tree.grammar.fingerprint);
        out.put(tree.source.bytes().length);
        out.put(Hashes.crc32c(tree.source.bytes(), 0, tree.source.bytes().length));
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

    /**
     * Returns the tree at an offset, or null if it is of another grammar or text.
     *
     * @throws IndexOutOfBoundsException if it is malformed
     */
    static @Nullable FlatTree decode(
            byte[] encoded, int offset, Grammar grammar, SourceText source, @Nullable ScratchArrays scratch) {
        var in = new Varints(encoded);
        in.position = offset;
        if (offset == encoded.length
                || in.next() != grammar.fingerprint
                || in.next() != source.bytes().length
                || in.next() != Hashes.crc32c(source.bytes(), 0, source.bytes().length)) {
            return null;
        }
        int size = Objects.checkIndex(in.next() - 1, encoded.length / NODE_FIELDS) + 1;
        var nodes = NodeArrays.of(size, scratch);
        for (int first = 0; first < size; first += NODES_PER_CALL) {
            readNodes(in, nodes, first, Math.min(size, first + NODES_PER_CALL), source.bytes().length);
        }
        return nodes.afters()[0] == size ? new FlatTree(grammar, source, nodes) : null;
    }

    /** Throws {@link IndexOutOfBoundsException} for a node that leaves the source, or whose subtree reaches beyond its parent. */
    private static void readNodes(Varints in, NodeArrays nodes, int from, int to, int sourceLength) {
        int[] words = nodes.words();
        int[] starts = nodes.starts();
        int[] ends = nodes.ends();
        int[] afters = nodes.afters();
        int[] parents = nodes.parents();
        int start = from == 0 ? 0 : starts[from - 1];
        int parent = from - 1;
        for (int node = from; node < to; node++) {
            int length;
            int subtreeSize;
            // Most nodes have a kind of one or two bytes and four numbers of one byte,
            // and are taken from a single word.
            long bytes = in.peek();
            int isLongKind = (int) bytes >>> 7 & 1;
            int numbers = (int) (bytes >>> (Byte.SIZE << isLongKind));
            if ((numbers & 0x8080_8080) == 0 && (bytes & 0x8080) != 0x8080) {
                int kind = ((int) bytes & 0x7F) | ((int) bytes >>> 1 & 0x3F80 & -isLongKind);
                words[node] = kind | (numbers & 0xFF) << FlatTree.FIELD_SHIFT;
                start += numbers >>> 8 & 0xFF;
                length = numbers >>> 16 & 0xFF;
                subtreeSize = numbers >>> 24;
                in.position += NODE_FIELDS + isLongKind;
            } else {
                words[node] = (in.next() & KIND_MASK) | in.next() << FlatTree.FIELD_SHIFT;
                start += in.next();
                length = in.next();
                subtreeSize = in.next();
            }
            while (parent != FlatTree.NONE && afters[parent] <= node) {
                parent = parents[parent];
            }
            int room = (parent == FlatTree.NONE ? nodes.size() : afters[parent]) - node;
            if ((start | length) < 0 || length > sourceLength - start || subtreeSize < 1 || subtreeSize > room) {
                throw new IndexOutOfBoundsException(node);
            }
            starts[node] = start;
            ends[node] = start + length;
            afters[node] = node + subtreeSize;
            parents[node] = parent;
            parent = subtreeSize > 1 ? node : parent;
        }
    }
}
