package dev.greph.internal.code.tree;

import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.code.parser.NodeArrays;
import dev.greph.internal.code.parser.ScratchArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A syntax tree as arrays. A node is its index in pre-order, so its descendants are the indexes that follow it. */
public final class FlatTree {
    public static final int NONE = -1;

    // A node's word holds its kind, then its field, then these.
    static final int FIELD_SHIFT = 16;
    static final int MISSING = 1 << 28;
    static final int EXTRA = 1 << 29;

    private static final int KIND_MASK = 0xFFFF;
    private static final int FIELD_MASK = 0xFFF;

    public final Grammar grammar;
    public final SourceText source;

    /** What the latest run that searched this tree knows about the files around it. */
    public volatile @Nullable Surroundings surroundings;

    /** Whether the tree is the one that {@link TreeParser#parseByLanguage} gives, and so may differ from tree-sitter's. */
    boolean followsLanguage;

    /** Whether the tree is known to be both tree-sitter's and the language's. */
    boolean readingsAgree;

    private int[] words;
    private int[] starts;
    private int[] ends;
    private int[] afters;
    private int[] parents;
    private int size;
    private int open = NONE;
    private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>();
    private boolean isMacroBody;

    FlatTree(Grammar grammar, SourceText source, int capacity) {
        this.grammar = grammar;
        this.source = source;
        words = new int[capacity];
        starts = new int[capacity];
        ends = new int[capacity];
        afters = new int[capacity];
        parents = new int[capacity];
    }

    /** Takes over finished nodes. */
    FlatTree(Grammar grammar, SourceText source, NodeArrays nodes) {
        this.grammar = grammar;
        this.source = source;
        words = nodes.words();
        starts = nodes.starts();
        ends = nodes.ends();
        afters = nodes.afters();
        parents = nodes.parents();
        size = nodes.size();
    }

    /** Adds a node. Those added until the matching {@link #leave} are its descendants. */
    void enter(int word, int start, int end) {
        if (size == words.length) {
            copyArrays(2 * size + 1);
        }
        words[size] = word;
        starts[size] = start;
        ends[size] = end;
        parents[size] = open;
        open = size++;
    }

    /** Adds a range of another tree's siblings, with their descendants, and moves them by some bytes. */
    void append(FlatTree donor, int first, int end, int shift) {
        if (size + end - first > words.length) {
            copyArrays(2 * size + end - first);
        }
        int distance = size - first;
        for (int node = first; node < end; node++) {
            words[node + distance] = donor.words[node];
            starts[node + distance] = donor.starts[node] + shift;
            ends[node + distance] = donor.ends[node] + shift;
            afters[node + distance] = donor.afters[node] + distance;
            parents[node + distance] = donor.parents[node] < first ? open : donor.parents[node] + distance;
        }
        size += end - first;
    }

    /** Moves the tree to arrays of its own, if it lies in the scratch arrays. */
    void moveOutOf(ScratchArrays scratch) {
        if (scratch.holds(words)) {
            copyArrays(size);
        }
    }

    /** Empties the tree if it lies in the scratch arrays, so that a later use fails and does not read another file's nodes. */
    void dropIfIn(ScratchArrays scratch) {
        if (scratch.holds(words)) {
            copyArrays(0);
        }
    }

    private void copyArrays(int capacity) {
        words = Arrays.copyOf(words, capacity);
        starts = Arrays.copyOf(starts, capacity);
        ends = Arrays.copyOf(ends, capacity);
        afters = Arrays.copyOf(afters, capacity);
        parents = Arrays.copyOf(parents, capacity);
    }

    int word(int node) {
        return words[node];
    }

    int wordWithField(int node, int field) {
        return (words[node] & ~(FIELD_MASK << FIELD_SHIFT)) | (field << FIELD_SHIFT);
    }

    void leave() {
        afters[open] = size;
        open = parents[open];
    }

    boolean isSameAs(FlatTree other) {
        return Arrays.equals(words, 0, size, other.words, 0, other.size)
                && Arrays.equals(starts, 0, size, other.starts, 0, size)
                && Arrays.equals(ends, 0, size, other.ends, 0, size)
                && Arrays.equals(afters, 0, size, other.afters, 0, size)
                && Arrays.equals(parents, 0, size, other.parents, 0, size);
    }

    /** Returns something that is worked out from the whole tree, such as its scopes. Each type is worked out once. */
    public <T> T derived(Class<T> type, Function<FlatTree, T> computation) {
        Object known = derived.get(type);
        if (known == null) {
            known = computation.apply(this);
            derived.put(type, known);
        }
        return type.cast(known);
    }

    /** Returns this tree of a macro's body in a frame, moved by some bytes to where the body is in its file. */
    FlatTree asMacroBodyIn(SourceText file, int distance) {
        int[] movedStarts = new int[size];
        int[] movedEnds = new int[size];
        for (int node = 0; node < size; node++) {
            movedStarts[node] = Math.min(starts[node] + distance, file.bytes().length);
            movedEnds[node] = Math.min(ends[node] + distance, file.bytes().length);
        }
        var moved = new FlatTree(grammar, file, new NodeArrays(size, words, movedStarts, movedEnds, afters, parents));
        moved.isMacroBody = true;
        return moved;
    }

    /** Whether the tree comes from {@link MacroBodies}, so that only its nodes within the macro's body are real. */
    public boolean isMacroBody() {
        return isMacroBody;
    }

    /** Returns the tree that {@link Grammar#withMacroArguments} gives for the same source. */
    public FlatTree withMacroArguments() {
        return grammar.facts.definition instanceof MacroSyntax macros && !grammar.parsesMacroArguments
                ? derived(FlatTree.class, plain -> macros.parseArguments(plain).build(grammar.withMacroArguments()))
                : this;
    }

    /** Returns the tree that tree-sitter gives for the same source, which is the one that ast-grep's patterns are made for. */
    public FlatTree asGrammarReadsIt() {
        return followsLanguage && !readingsAgree
                ? derived(FlatTree.class, tree -> TreeParser.parseOnce(grammar, source))
                : this;
    }

    public int size() {
        return size;
    }

    public int kind(int node) {
        return words[node] & KIND_MASK;
    }

    public String kindName(int node) {
        return grammar.kindName(kind(node));
    }

    public int field(int node) {
        return (words[node] >> FIELD_SHIFT) & FIELD_MASK;
    }

    public boolean isNamed(int node) {
        return grammar.isNamed(kind(node));
    }

    public boolean isMissing(int node) {
        return (words[node] & MISSING) != 0;
    }

    /** Whether the node is of a kind that may stand anywhere, as comments do. */
    public boolean isExtra(int node) {
        return (words[node] & EXTRA) != 0;
    }

    public int start(int node) {
        return starts[node];
    }

    public int end(int node) {
        return ends[node];
    }

    public Span span(int node) {
        return new Span(source, starts[node], ends[node]);
    }

    public boolean hasText(int node, byte[] text, int from, int to) {
        return Arrays.equals(source.bytes(), starts[node], ends[node], text, from, to);
    }

    /** Returns the first index past the node's descendants. */
    public int after(int node) {
        return afters[node];
    }

    public int parent(int node) {
        return parents[node];
    }

    public int firstChild(int node) {
        return afters[node] > node + 1 ? node + 1 : NONE;
    }

    public int lastChild(int node) {
        int child = afters[node] - 1;
        while (child > node && parents[child] != node) {
            child = parents[child];
        }
        return child > node ? child : NONE;
    }

    public int nextSibling(int node) {
        return node > 0 && afters[node] < afters[parents[node]] ? afters[node] : NONE;
    }

    public int previousSibling(int node) {
        if (node - 1 == parents[node]) {
            return NONE;
        }
        int sibling = node - 1;
        while (parents[sibling] != parents[node]) {
            sibling = parents[sibling];
        }
        return sibling;
    }

    /** Returns the first node of a range whose kind is wanted, or the range's end. The last place serves all later kinds. */
    public int nextOfKind(int from, int to, boolean[] wanted) {
        int[] all = words;
        int last = wanted.length - 1;
        int node = from;
        while (node < to && !wanted[Math.min(all[node] & KIND_MASK, last)]) {
            node++;
        }
        return node;
    }

    public int childWithField(int node, int field) {
        int child = firstChild(node);
        while (child != NONE && field(child) != field) {
            child = nextSibling(child);
        }
        return child;
    }

    /** Returns the largest node that has just a range, or else the smallest around it. */
    public int nodeAt(int start, int end) {
        int node = innermostAt(0, start);
        while (node > 0 && (ends[node] < end || (starts[parents[node]] == start && ends[parents[node]] == end))) {
            node = parents[node];
        }
        return node;
    }

    /** Returns the smallest node within {@code top} that covers the byte at an offset, or {@code top}. */
    public int innermostAt(int top, int offset) {
        int low = top;
        int high = afters[top] - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (starts[middle] <= offset) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        while (low != top && ends[low] <= offset) {
            low = parents[low];
        }
        return low;
    }

    // The methods from here on find nodes by name, for code that looks at few of them.

    public String text(int node) {
        return source.text(starts[node], ends[node]);
    }

    /** Whether a node, which may be {@link #NONE}, is of a kind. */
    public boolean is(int node, String kind) {
        return node != NONE && kindName(node).equals(kind);
    }

    /** Returns the name of the field that a node has in its parent, such as {@code body}, or the empty string. */
    public String fieldName(int node) {
        return grammar.fieldName(field(node));
    }

    /** Returns the first child in a field. Like those below, it takes and may return {@link #NONE}. */
    public int child(int node, String field) {
        int child = node == NONE ? NONE : firstChild(node);
        while (child != NONE && !fieldName(child).equals(field)) {
            child = nextSibling(child);
        }
        return child;
    }

    public int childOfKind(int node, String kind) {
        int child = node == NONE ? NONE : firstChild(node);
        while (child != NONE && !is(child, kind)) {
            child = nextSibling(child);
        }
        return child;
    }

    public List<Integer> children(int node) {
        List<Integer> children = new ArrayList<>();
        for (int child = node == NONE ? NONE : firstChild(node); child != NONE; child = nextSibling(child)) {
            children.add(child);
        }
        return children;
    }

    /** Whether a node is a syntax error, or a token that the parser made up to get past one. */
    public boolean isError(int node) {
        return kind(node) == Grammar.ERROR || isMissing(node);
    }

    public boolean hasErrors(int top) {
        int node = top;
        while (node < afters[top] && !isError(node)) {
            node++;
        }
        return node < afters[top];
    }
}
