package dev.greph.internal.code.pattern;

import dev.greph.code.ParseLimitException;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.TextMatcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The values bound to metavariables so far. They form a stack, so that a failed attempt is undone by truncating it. The
 * entries are reused, since nearly all attempts fail and should allocate nothing.
 */
public final class Bindings {
    /** Marks the node that a relation found. No metavariable can have a name in lower case. */
    public static final String RELATED = "related";

    /** Marks a node within the match that the pattern passed over. */
    public static final String UNMENTIONED = "unmentioned";

    /** Marks the siblings that a pattern of several statements has matched. */
    public static final String RUN = "run of siblings";

    /** Marks a closing semicolon that a pattern in Greph's dialect stops before. */
    public static final String TERMINATOR = "closing semicolon";

    /** Marks code that a lenient pattern matches in a spelling which a template could not reproduce safely. */
    public static final String OBSTACLE = "obstacle to a rewrite";

    /** Marks an entry that a pattern has matched by its key, in another place than the pattern has it. */
    public static final String REORDERED = "entry out of order";

    /** Marks a block around one statement, which a pattern has matched without having the braces. */
    public static final String OPTIONAL_BRACES = "braces that the pattern lacks";

    /**
     * How often matchers may backtrack in one tree, in addition to ten times per node. This many retries take about a
     * second.
     */
    private static final int MAX_RETRIES = 3_000_000;

    private static final int MAX_DEPTH = 1000;

    /** A matching step that uses a memo table costs about as much as this many steps without one. */
    private static final int PLAIN_PASSES = 8;

    public final FlatTree tree;

    /** Where the last token that a pattern matched ends. */
    public int matchedEnd;

    /** The call of a utility whose parameters the running rule may name. */
    public @Nullable Call call;

    /** The test that each capture must pass. */
    public @Nullable CaptureTest captureTest;

    /** Whether names are left unbound, so that a metavariable which repeats matches anything each time. */
    public boolean ignoresRepeats;

    /**
     * Whether these bindings collect the results of a utility call, which means that one of its arguments is being
     * matched.
     */
    public boolean areResults;

    private final Map<CompiledQuery, TextMatcher> regexes;
    private @Nullable IdentityHashMap<CompiledQuery, Map<Integer, Boolean>> regexResults;
    private Entry[] stack = new Entry[0];
    private int size;
    private int depth;

    /** How many entries the outermost rule had bound when it started a rewriter, or -1 in that rule itself. */
    private int inherited = -1;

    /** The lowest stack index at which a binding has been read since {@link #startWatching}. */
    private int lowestRead = Integer.MAX_VALUE;

    private @Nullable IdentityHashMap<NodeMatcher, Memos> memos;
    private @Nullable IdentityHashMap<Object, int[][]> tables;
    private ChildFilter childFilter = ChildFilter.EMPTY;
    private int filteredNode = FlatTree.NONE;
    private long clock;
    private long steps;
    private long retries;

    /** How many steps a matcher has taken in this tree, and its memo tables, keyed by the list of bound names. */
    private static final class Memos {
        final Map<List<String>, Map<Integer, Integer>> byNames = new HashMap<>();
        long steps;
    }

    /** One node, or with {@code isList} the siblings from {@code first} to {@code last}, or text that a rule made. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Binding(String name, boolean isList, int first, int last, byte @Nullable [] text) {
        public boolean isEmpty() {
            return first == FlatTree.NONE;
        }

        /** Whether a metavariable for one node stands for several, as it does for the tokens of a macro's argument. */
        public boolean isSeveralTokens() {
            return !isList && first != last;
        }

        /** Whether this binds a metavariable, rather than being a marker such as {@link Bindings#RELATED}. */
        public boolean isCapture() {
            return !name.equals(RELATED)
                    && !name.equals(UNMENTIONED)
                    && !name.equals(RUN)
                    && !name.equals(TERMINATOR)
                    && !name.equals(OPTIONAL_BRACES)
                    && !name.equals(REORDERED)
                    && !name.equals(OBSTACLE);
        }
    }

    /**
     * A call of a utility with arguments.
     *
     * @param results what the arguments have bound, which goes to the caller if the utility matches
     * @param outer the call whose parameters the arguments themselves may name
     */
    public record Call(
            List<NodeMatcher> arguments,
            Bindings results,
            @Nullable Call outer) {}

    /** A reusable slot of the stack: the mutable form of a {@link Binding}. */
    private static final class Entry {
        String name = "";
        boolean isList;
        int first;
        int last;
        byte @Nullable [] text;
        long lastRead;

        /** The index of the entry that a look-up tries next. It skips {@link #UNMENTIONED} entries, which may be many. */
        int next;

        /** Whether the text was captured, and not made by a transformation. */
        boolean isSourceText;

        Binding toBinding() {
            return new Binding(name, isList, first, last, text);
        }
    }

    /** Starts on a tree, with the matchers that the thread keeps for regexes. */
    public Bindings(FlatTree tree, Map<CompiledQuery, TextMatcher> regexes) {
        this.tree = tree;
        this.regexes = regexes;
    }

    /** Returns bindings that go on from a snapshot. */
    public static Bindings resumed(FlatTree tree, List<Binding> snapshot) {
        var bindings = new Bindings(tree, new HashMap<>());
        bindings.pushAll(snapshot);
        return bindings;
    }

    /** Returns fresh bindings that hold only what the outermost rule has bound. */
    public Bindings forRewriter() {
        var bindings = new Bindings(tree, regexes);
        bindings.inherited = inherited < 0 ? size : inherited;
        bindings.pushAll(snapshot().subList(0, bindings.inherited));
        bindings.depth = depth;
        bindings.memos = memos();
        return bindings;
    }

    /** Returns empty bindings for the same tree, with the same recursion depth as these. */
    public Bindings emptied() {
        var bindings = new Bindings(tree, regexes);
        bindings.depth = depth;
        return bindings;
    }

    /** Returns the cache of a regex's results for this tree's nodes. */
    public Map<Integer, Boolean> resultsOf(CompiledQuery regex) {
        if (regexResults == null) {
            regexResults = new IdentityHashMap<>();
        }
        return regexResults.computeIfAbsent(regex, key -> new HashMap<>());
    }

    /** Returns a node's filter. The latest is cached, since many patterns are tried on one node in a row. */
    public ChildFilter childFilterOf(int node) {
        if (node != filteredNode) {
            childFilter = ChildFilter.of(tree, node);
            filteredNode = node;
        }
        return childFilter;
    }

    public TextMatcher matcherFor(CompiledQuery regex) {
        return regexes.computeIfAbsent(regex, CompiledQuery::matcher);
    }

    /** Counts a step along a list, and returns whether there have been enough steps for memoization to pay off. */
    public boolean stepNeedsTable() {
        return ++steps > (long) PLAIN_PASSES * tree.size();
    }

    /**
     * Returns one of the memo tables of a part of a pattern. A table is indexed by node, and starts out filled with zeros.
     */
    public int[] tableFor(Object owner, int index) {
        if (tables == null) {
            tables = new IdentityHashMap<>();
        }
        int[][] own = tables.get(owner);
        if (own == null || own.length <= index) {
            own = own == null ? new int[index + 1][] : Arrays.copyOf(own, index + 1);
            tables.put(owner, own);
        }
        if (own[index] == null) {
            own[index] = new int[tree.size()];
        }
        return own[index];
    }

    /** Counts one backtracking step that was caused by the value of a metavariable. */
    public void countRetry() {
        if (++retries > MAX_RETRIES + 10L * tree.size()) {
            throw new ParseLimitException(
                    "matching was stopped after " + (retries - 1)
                            + " attempts to make a repeated metavariable agree, or a list meet its condition; make the pattern more specific");
        }
        Interrupts.check();
    }

    /** Returns the current logical time, to be passed to {@link #wasReadSince} later. */
    public long time() {
        return clock;
    }

    /** Whether any binding at or above a stack mark has been read since a logical time. */
    public boolean wasReadSince(long time, int mark) {
        for (int i = mark; i < size; i++) {
            if (stack[i].lastRead > time) {
                return true;
            }
        }
        return false;
    }

    public int mark() {
        return size;
    }

    /** Undoes everything since a mark, and returns {@link FlatTree#NONE}. */
    public int undo(int mark) {
        size = Math.min(size, mark);
        return FlatTree.NONE;
    }

    public List<Binding> snapshot() {
        var copy = new Binding[size];
        for (int i = 0; i < size; i++) {
            copy[i] = stack[i].toBinding();
        }
        return List.of(copy);
    }

    private void pushAll(List<Binding> bindings) {
        for (Binding binding : bindings) {
            push(binding.name, binding.isList, binding.first, binding.last, binding.text);
        }
    }

    private void push(String name, boolean isList, int first, int last, byte @Nullable [] text) {
        if (size == stack.length) {
            grow();
        }
        Entry entry = stack[size];
        entry.next = size > 0 && stack[size - 1].name.equals(UNMENTIONED) ? stack[size - 1].next : size - 1;
        size++;
        entry.name = name;
        entry.isList = isList;
        entry.first = first;
        entry.last = last;
        entry.text = text;
        entry.lastRead = 0;
        entry.isSourceText = false;
    }

    private void grow() {
        stack = Arrays.copyOf(stack, 2 * size + 4);
        for (int i = size; i < stack.length; i++) {
            stack[i] = new Entry();
        }
    }

    /**
     * Adds to the recursion depth, which is limited because a rule may recurse as deep as the tree goes. A negative
     * count subtracts.
     */
    public void descend(int levels) {
        depth += levels;
        if (depth > MAX_DEPTH) {
            throw new ParseLimitException("a rule calls itself more than " + MAX_DEPTH + " levels deep");
        }
    }

    public @Nullable Binding find(String name, boolean isList) {
        Entry entry = read(name, isList);
        return entry == null ? null : entry.toBinding();
    }

    /** Returns the single node that a name stands for, or {@link FlatTree#NONE}. */
    public int nodeOf(String name) {
        Entry entry = read(name, false);
        return entry == null ? FlatTree.NONE : entry.first;
    }

    /**
     * Returns the node that a name stands for, or the elements of its list, or null if it is unbound. A list can end in many
     * places, so each element counts as a retry.
     */
    public @Nullable List<Integer> elementsOf(String name) {
        int node = nodeOf(name);
        Entry list = node == FlatTree.NONE ? read(name, true) : null;
        if (list == null || list.text != null) {
            return node == FlatTree.NONE ? null : List.of(node);
        }
        List<Integer> elements = codeAmong(list.first, list.last);
        while (elements.size() == 1 && isBody(elements.get(0))) {
            elements = codeAmong(tree.firstChild(elements.get(0)), tree.lastChild(elements.get(0)));
        }
        return elements;
    }

    private List<Integer> codeAmong(int first, int last) {
        List<Integer> code = new ArrayList<>();
        for (int node : nodes(tree, first, last)) {
            countRetry();
            if (tree.grammar.facts.isNamedOrValue(tree, node) && !tree.isExtra(node)) {
                code.add(node);
            }
        }
        return code;
    }

    /** Whether a node only holds the statements that a list stands for. A block that is an argument is an element itself. */
    private boolean isBody(int node) {
        return tree.grammar.is(Role.SEQUENCE, tree.kind(node))
                && (tree.field(node) != 0 || !tree.is(tree.firstChild(node), "{"));
    }

    private @Nullable Entry read(String name, boolean isList) {
        for (int i = size - 1; i >= 0; i = stack[i].next) {
            Entry entry = stack[i];
            if ((entry.isList == isList || entry.text != null) && entry.name.equals(name)) {
                lowestRead = Math.min(lowestRead, i);
                entry.lastRead = ++clock;
                return entry;
            }
        }
        return null;
    }

    /** Counts a matcher's steps, and returns whether it has covered the tree often enough for memoization to pay off. */
    public boolean needsMemo(NodeMatcher matcher, int steps) {
        Memos own = memos().computeIfAbsent(matcher, key -> new Memos());
        own.steps += steps;
        return own.steps > (long) PLAIN_PASSES * tree.size();
    }

    /**
     * Returns a matcher's memo table for this tree, keyed by node. There is one table for each list of bound names, so
     * an entry is valid as long as it did not depend on the values of those names.
     */
    public Map<Integer, Integer> memoFor(NodeMatcher matcher) {
        List<String> names = new ArrayList<>(captureTest == null ? List.of() : List.of("under a test"));
        for (Binding binding : snapshot()) {
            if (binding.isCapture()) {
                names.add(binding.isList ? "$" + binding.name : binding.name);
            }
        }
        return memos().computeIfAbsent(matcher, key -> new Memos())
                .byNames
                .computeIfAbsent(names, key -> new HashMap<>());
    }

    private IdentityHashMap<NodeMatcher, Memos> memos() {
        if (memos == null) {
            memos = new IdentityHashMap<>();
        }
        return memos;
    }

    /** Starts to watch which bindings are read, and returns what {@link #hasReadBelow} needs to end the watch. */
    public int startWatching() {
        int outerWatch = lowestRead;
        lowestRead = Integer.MAX_VALUE;
        return outerWatch;
    }

    /** Makes every active watch report a read, so that the current result is not memoized. */
    public void dependOnEverything() {
        lowestRead = -1;
    }

    /** Ends a watch, and tells whether anything that was bound before a mark has been read during it. */
    public boolean hasReadBelow(int mark, int outerWatch) {
        boolean read = lowestRead < mark;
        lowestRead = Math.min(lowestRead, outerWatch);
        return read;
    }

    /** Returns the latest binding of a name. Text made by a transformation is found whether or not a list was asked for. */
    public static @Nullable Binding find(List<Binding> bindings, String name, boolean isList) {
        for (int i = bindings.size() - 1; i >= 0; i--) {
            Binding binding = bindings.get(i);
            if (binding.name.equals(name) && (binding.isList == isList || binding.text != null)) {
                return binding;
            }
        }
        return null;
    }

    /** Records a node under one of this class's marker names, such as {@link #RELATED}. */
    public void note(String role, int node) {
        push(role, false, node, node, null);
    }

    /** Records a node unless the latest entry has the same marker. Each look-up of a name has to pass all the entries. */
    public void noteUnlessRepeated(String role, int node) {
        if (size == 0 || !stack[size - 1].name.equals(role)) {
            note(role, node);
        }
    }

    /** Records a range of siblings under a marker name. */
    public void note(String role, int first, int last) {
        push(role, true, first, last, null);
    }

    public void bindText(String name, byte[] text) {
        push(name, false, FlatTree.NONE, FlatTree.NONE, text);
    }

    /**
     * Binds a name to a range of the source that is not a node. This fails if the name is already bound to different
     * text.
     */
    public boolean bindText(String name, int start, int end) {
        if (ignoresRepeats) {
            return true;
        }
        byte[] text = Arrays.copyOfRange(tree.source.bytes(), start, end);
        Entry earlier = read(name, false);
        if (earlier != null
                && !(earlier.text != null
                        ? Arrays.equals(earlier.text, text)
                        : earlier.first == earlier.last && tree.hasText(earlier.first, text, 0, text.length))) {
            return false;
        }
        push(name, false, FlatTree.NONE, FlatTree.NONE, text);
        stack[size - 1].isSourceText = true;
        return true;
    }

    /** Binds a name, unless it already stands for different code. */
    public boolean bind(String name, boolean isList, int first, int last) {
        CaptureTest test = captureTest;
        if (test != null && !isList && !test.admits(name, first, last, this)) {
            return false;
        } else if (ignoresRepeats) {
            return true;
        }
        Entry earlier = read(name, isList);
        if (earlier != null && earlier.isSourceText) {
            return first == last && first != FlatTree.NONE && bindText(name, tree.start(first), tree.end(first));
        } else if (earlier != null
                && earlier.text == null
                && !(isList
                        ? SameCode.inLists(tree, earlier.first, earlier.last, first, last)
                        : SameCode.inRuns(tree, earlier.first, earlier.last, first, last))) {
            return false;
        }
        push(name, isList, first, last, null);
        return true;
    }

    public static List<Integer> nodes(FlatTree tree, int first, int last) {
        List<Integer> nodes = new ArrayList<>();
        for (int node = first; node != FlatTree.NONE && node <= last; node = tree.nextSibling(node)) {
            nodes.add(node);
        }
        return nodes;
    }
}
