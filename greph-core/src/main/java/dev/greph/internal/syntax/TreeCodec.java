package dev.greph.internal.syntax;

import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Varints;
/** A flat tree as bytes: the node count, then for each node five variable-length numbers, which are nearly all small. */
public final class TreeCodec {
    private static final int FLAG_SHIFT = 28;

    private TreeCodec() {}

    public static byte[] encode(FlatTree tree) {
        var out = new Varints.Writer(5 * tree.size());
        out.add(tree.size());
        for (int node = 0; node < tree.size(); node++) {
            out.add(tree.kind(node));
            out.add(tree.after(node) - node - 1);
            out.add(tree.field(node) << 2 | tree.words[node] >>> FLAG_SHIFT);
            out.add(Integer.toUnsignedLong(tree.start(node) - (node == 0 ? 0 : tree.start(node - 1))));
            out.add(tree.end(node) - tree.start(node));
        }
        return out.toArray();
    }

    public static FlatTree decode(Grammar grammar, SourceText source, byte[] encoded) {
        var in = new Varints.Reader(encoded);
        int size = (int) in.next();
        var tree = new FlatTree(grammar, source, size);
        var closesAt = new int[size + 1];
        int depth = 0;
        int start = 0;
        for (int node = 0; node < size; node++) {
            int kind = (int) in.next();
            closesAt[++depth] = node + 1 + (int) in.next();
            int fieldAndFlags = (int) in.next();
            start += (int) in.next();
            tree.enter(kind | (fieldAndFlags >> 2) << FlatTree.FIELD_SHIFT | (fieldAndFlags & 3) << FLAG_SHIFT, start, start + (int) in.next());
            for (; depth > 0 && closesAt[depth] == node + 1; depth--) {
                tree.leave();
            }
        }
        return tree;
    }
}
