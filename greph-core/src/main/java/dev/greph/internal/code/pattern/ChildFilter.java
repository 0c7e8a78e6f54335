package dev.greph.internal.code.pattern;

import static dev.greph.internal.bytes.Needle.CASE_BIT;

import dev.greph.internal.code.tree.FlatTree;

/**
 * A Bloom filter over the children of a node. A matcher's filter has the children of which a node needs one, such as the name
 * of a method or an operator. Testing that against the node's own filter rules out most rules without running them.
 *
 * @param names a bit for the text of each identifier
 * @param kinds a bit for the kind of each child
 * @param fields a bit for the field of each child that has children itself
 */
public record ChildFilter(long names, long kinds, long fields) {
    public static final ChildFilter EMPTY = new ChildFilter(0, 0, 0);

    /** Returns the filter of a node. A child's kind or field sets the bit that is its number modulo 64. */
    public static ChildFilter of(FlatTree tree, int node) {
        long names = 0;
        long kinds = 0;
        long fields = 0;
        for (int child = tree.firstChild(node); child != FlatTree.NONE; child = tree.nextSibling(child)) {
            if (tree.grammar.isIdentifier(tree.kind(child))) {
                names |= bitOf(tree.source.bytes(), tree.start(child), tree.end(child));
            }
            kinds |= 1L << tree.kind(child);
            fields |= tree.firstChild(child) == FlatTree.NONE ? 0 : 1L << tree.field(child);
        }
        return new ChildFilter(names, kinds, fields);
    }

    /** Admits a child that is an identifier with some text, or that has a field and children of its own. */
    public static ChildFilter ofName(byte[] text, int field) {
        return new ChildFilter(bitOf(text, 0, text.length), 0, 1L << field);
    }

    public static ChildFilter ofKind(int kind) {
        return new ChildFilter(0, 1L << kind, 0);
    }

    /** The hash ignores the case of letters, since some languages do. */
    private static long bitOf(byte[] text, int start, int end) {
        return start == end ? 1 : 1L << (7 * (end - start) + 3 * (text[start] | CASE_BIT) + (text[end - 1] | CASE_BIT));
    }

    public ChildFilter or(ChildFilter other) {
        return new ChildFilter(names | other.names, kinds | other.kinds, fields | other.fields);
    }

    public boolean intersects(ChildFilter other) {
        return ((names & other.names) | (kinds & other.kinds) | (fields & other.fields)) != 0;
    }
}
