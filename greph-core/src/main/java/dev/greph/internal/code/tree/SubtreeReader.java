package dev.greph.internal.code.tree;

import static dev.greph.internal.code.tree.NativeMemory.charAt;
import static dev.greph.internal.code.tree.NativeMemory.intAt;
import static dev.greph.internal.code.tree.NativeMemory.longAt;

import dev.greph.code.SourceText;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSTree;

/**
 * Flattens a tree by reading the runtime's structs, which is some fifty times as fast as its cursor. The offsets are
 * those of tree-sitter 0.26.6 on 64 bits, so it runs only on that version, and after agreeing with the cursor once.
 */
final class SubtreeReader {
    private static final String RUNTIME_VERSION = "0.26.6";

    private static final String SAMPLE = "a = f(b, \"c\\n\") + [1, {d: 2}]; // e\n<p q=r> { if (x) y(; # z\n";
    private static final Map<Grammar, Tables> TABLES = new ConcurrentHashMap<>();
    private static volatile @Nullable Boolean usable;

    // A subtree is a pointer to these fields or, with its lowest bit set, a leaf packed into the word itself.
    private static final int PADDING_BYTES = 4;
    private static final int SIZE_BYTES = 16;
    private static final int CHILD_COUNT = 36;
    private static final int SYMBOL = 40;
    private static final int FLAGS = 44;
    private static final int VISIBLE_DESCENDANTS = 56;
    private static final int PRODUCTION = 66;
    private static final int VISIBLE_FLAG = 1;
    private static final int EXTRA_FLAG = 4;
    private static final int MISSING_FLAG = 1 << 9;
    private static final int PACKED_MISSING_FLAG = 1 << 5;

    /** The numbers in a frame of the stack: production, children left, structural index, field, whether visible. */
    private static final int FRAME = 5;

    private final Tables tables;
    private final FlatTree tree;
    private long[] nextChildren = new long[64];
    private int[] frames = new int[FRAME * 64];
    private int depth = -1;
    private int position;

    /** A grammar's aliases and fields, by production and child, and the public kind of each symbol. */
    private static final class Tables {
        final int stride;
        final char[] aliases;
        final char[] fields;
        final char[] kinds;

        Tables(long language, int kindCount) {
            int productions = intAt(language + 28);
            stride = charAt(language + 36);
            aliases = new char[productions * stride];
            fields = new char[productions * stride];
            kinds = new char[kindCount];
            for (int i = stride; i < aliases.length; i++) {
                aliases[i] = (char) charAt(longAt(language + 128) + 2L * i);
            }
            for (int i = 0; i < kinds.length; i++) {
                kinds[i] = (char) charAt(longAt(language + 112) + 2L * i);
            }
            for (int production = 0; production < productions && intAt(language + 32) > 0; production++) {
                int slice = intAt(longAt(language + 88) + 4L * production);
                for (int i = (slice >>> 16) - 1; i >= 0; i--) {
                    int entry = intAt(longAt(language + 96) + 4L * ((slice & 0xFFFF) + i));
                    if (entry >>> 24 == 0) {
                        fields[production * stride + (entry >>> 16)] = (char) entry;
                    }
                }
            }
        }
    }

    private SubtreeReader(Tables tables, FlatTree tree, int offset) {
        this.tables = tables;
        this.tree = tree;
        position = offset;
    }

    static boolean isUsable(Grammar grammar, TreeSitterParser parser) {
        Boolean known = usable;
        if (known == null) {
            known = NativeMemory.isReadable()
                    && NativeLibraries.isRuntimeVersion(RUNTIME_VERSION)
                    && agreesWithCursor(grammar, parser, SourceText.of(SAMPLE));
            usable = known;
        }
        return known;
    }

    static boolean agreesWithCursor(Grammar grammar, TreeSitterParser parser, SourceText source) {
        try (TSTree parsed = parser.parseNatively(grammar, source.bytes(), 0, source.bytes().length)) {
            return read(parsed, grammar, source, 0)
                    .isSameAs(TreeSitterParser.readWithCursor(parsed, grammar, source, 0));
        }
    }

    static FlatTree read(TSTree parsed, Grammar grammar, SourceText source, int offset) {
        long address = NativeMemory.addressOf(parsed);
        long root = longAt(address);
        Tables tables =
                TABLES.computeIfAbsent(grammar, key -> new Tables(longAt(address + Long.BYTES), key.kindCount()));
        boolean hasChildren = (root & 1) == 0 && intAt(root + CHILD_COUNT) > 0;
        var tree = new FlatTree(grammar, source, 1 + (hasChildren ? intAt(root + VISIBLE_DESCENDANTS) : 0));
        var reader = new SubtreeReader(tables, tree, offset);
        reader.visit(root);
        while (reader.depth >= 0) {
            reader.step();
        }
        return tree;
    }

    private void step() {
        if (frames[FRAME * depth + 1]-- > 0) {
            long slot = nextChildren[depth];
            nextChildren[depth] = slot + Long.BYTES;
            visit(longAt(slot));
        } else if (frames[FRAME * depth-- + 4] != 0) {
            tree.leave();
        }
    }

    private void visit(long subtree) {
        boolean packed = (subtree & 1) != 0;
        int flags = packed ? (int) subtree >> 1 : charAt(subtree + FLAGS);
        boolean extra = (flags & EXTRA_FLAG) != 0;
        int alias = 0;
        int field = 0;
        if (!extra && depth >= 0) {
            int frame = FRAME * depth;
            int child = frames[frame + 2]++;
            int entry = frames[frame] * tables.stride + child;
            alias = child < tables.stride ? tables.aliases[entry] : 0;
            field = child < tables.stride && tables.fields[entry] != 0 ? tables.fields[entry] : frames[frame + 3];
        }
        int start = position + (packed ? (int) (subtree >>> 48) & 0xFF : intAt(subtree + PADDING_BYTES));
        int end = start + (packed ? (int) (subtree >>> 56) : intAt(subtree + SIZE_BYTES));
        boolean visible = alias != 0 || (flags & VISIBLE_FLAG) != 0 || depth < 0;
        if (visible) {
            int symbol = alias != 0 ? alias : packed ? (int) (subtree >>> 8) & 0xFF : charAt(subtree + SYMBOL);
            boolean missing = packed ? (subtree & PACKED_MISSING_FLAG) != 0 : (flags & MISSING_FLAG) != 0;
            int kind = symbol < tables.kinds.length ? tables.kinds[symbol] : symbol;
            tree.enter(
                    kind
                            | field << FlatTree.FIELD_SHIFT
                            | (missing ? FlatTree.MISSING : 0)
                            | (extra ? FlatTree.EXTRA : 0),
                    start,
                    end);
        }
        int children = packed ? 0 : intAt(subtree + CHILD_COUNT);
        if (children > 0) {
            // A hidden node hands its field down to its children. Those lie just before it in memory.
            push(
                    subtree - (long) Long.BYTES * children,
                    charAt(subtree + PRODUCTION),
                    children,
                    visible ? 0 : field,
                    visible);
            return;
        }
        position = end;
        if (visible) {
            tree.leave();
        }
    }

    private void push(long firstChild, int production, int children, int field, boolean visible) {
        if (++depth == nextChildren.length) {
            nextChildren = Arrays.copyOf(nextChildren, 2 * depth);
            frames = Arrays.copyOf(frames, FRAME * 2 * depth);
        }
        nextChildren[depth] = firstChild;
        int frame = FRAME * depth;
        frames[frame] = production;
        frames[frame + 1] = children;
        frames[frame + 2] = 0;
        frames[frame + 3] = field;
        frames[frame + 4] = visible ? 1 : 0;
    }
}
