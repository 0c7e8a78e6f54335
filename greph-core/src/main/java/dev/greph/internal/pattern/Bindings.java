package dev.greph.internal.pattern;

import dev.greph.code.ParseLimitException;
import dev.greph.internal.match.CompiledQuery;
import dev.greph.internal.syntax.FlatTree;
import dev.greph.text.TextMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the metavariables stand for so far. It is a stack, so that a failed attempt is undone by cutting it back. */
public final class Bindings {
    /** Names that no metavariable can have. */
    public static final String RELATED = "related";

    public static final String UNMENTIONED = "unmentioned";

    private static final int MAX_DEPTH = 1000;

    /** A step with a table costs about as much as this many without one. */
    private static final int PLAIN_PASSES = 8;

    public final FlatTree tree;

    /** Where the last token that a pattern matched ends. */
    public int matchedEnd;

    private final List<Binding> stack = new ArrayList<>();
    private final Map<CompiledQuery, TextMatcher> regexes;
    private int depth;
    private int inherited = -1;

    /** The lowest place in the stack at which a name has been found since {@link #startWatching}. */
    private int lowestRead = Integer.MAX_VALUE;

    private @Nullable IdentityHashMap<NodeMatcher, Memos> memos;

    /** How many steps a matcher has taken in this tree, and its tables by the names that are bound. */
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
    }

    /** Starts on a tree, with the matchers that the thread keeps for regexes. */
    public Bindings(FlatTree tree, Map<CompiledQuery, TextMatcher> regexes) {
        this.tree = tree;
        this.regexes = regexes;
    }

    /** Returns bindings that go on from a snapshot. */
    public static Bindings resumed(FlatTree tree, List<Binding> snapshot) {
        var bindings = new Bindings(tree, new HashMap<>());
        bindings.stack.addAll(snapshot);
        return bindings;
    }

    /** Returns fresh bindings that hold only what the outermost rule has bound. */
    public Bindings forRewriter() {
        var bindings = new Bindings(tree, regexes);
        bindings.inherited = inherited < 0 ? stack.size() : inherited;
        bindings.stack.addAll(stack.subList(0, bindings.inherited));
        bindings.depth = depth;
        bindings.memos = memos();
        return bindings;
    }

    public TextMatcher matcherFor(CompiledQuery regex) {
        return regexes.computeIfAbsent(regex, CompiledQuery::matcher);
    }

    public int mark() {
        return stack.size();
    }

    /** Undoes everything since a mark, and returns {@link FlatTree#NONE}. */
    public int undo(int mark) {
        while (stack.size() > mark) {
            stack.remove(stack.size() - 1);
        }
        return FlatTree.NONE;
    }

    public List<Binding> snapshot() {
        return List.copyOf(stack);
    }

    /** Counts a level of a rule that may call itself as deep as the tree goes; -1 leaves it again. */
    public void descend(int levels) {
        depth += levels;
        if (depth > MAX_DEPTH) {
            throw new ParseLimitException("a rule calls itself more than " + MAX_DEPTH + " levels deep");
        }
    }

    public @Nullable Binding find(String name, boolean isList) {
        int index = indexOf(stack, name, isList);
        if (index < 0) {
            return null;
        }
        lowestRead = Math.min(lowestRead, index);
        return stack.get(index);
    }

    /** Counts steps of a matcher, and tells whether it has been over the tree so often that a table is worth its cost. */
    public boolean needsMemo(NodeMatcher matcher, int steps) {
        Memos own = memos().computeIfAbsent(matcher, key -> new Memos());
        own.steps += steps;
        return own.steps > (long) PLAIN_PASSES * tree.size();
    }

    /**
     * Returns a table, by node, in which a matcher keeps what it has learnt about this tree. There is one for each list of
     * bound names, so an entry is sound if it did not depend on what those names stand for.
     */
    public Map<Integer, Integer> memoFor(NodeMatcher matcher) {
        List<String> names = new ArrayList<>();
        for (Binding binding : stack) {
            if (!binding.name.equals(RELATED) && !binding.name.equals(UNMENTIONED)) {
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

    /** Ends a watch, and tells whether anything that was bound before a mark has been read during it. */
    public boolean hasReadBelow(int mark, int outerWatch) {
        boolean read = lowestRead < mark;
        lowestRead = Math.min(lowestRead, outerWatch);
        return read;
    }

    /** Returns the latest binding of a name. Made text goes by its name alone. */
    public static @Nullable Binding find(List<Binding> bindings, String name, boolean isList) {
        int index = indexOf(bindings, name, isList);
        return index < 0 ? null : bindings.get(index);
    }

    private static int indexOf(List<Binding> bindings, String name, boolean isList) {
        for (int i = bindings.size() - 1; i >= 0; i--) {
            Binding binding = bindings.get(i);
            if (binding.name.equals(name) && (binding.isList == isList || binding.text != null)) {
                return i;
            }
        }
        return -1;
    }

    /** Remembers a node under {@link #RELATED} or {@link #UNMENTIONED}. */
    public void note(String role, int node) {
        stack.add(new Binding(role, false, node, node, null));
    }

    public void bindText(String name, byte[] text) {
        stack.add(new Binding(name, false, FlatTree.NONE, FlatTree.NONE, text));
    }

    /** Binds a name, unless it already stands for different code. */
    boolean bind(String name, boolean isList, int first, int last) {
        Binding earlier = find(name, isList);
        if (earlier != null
                && earlier.text == null
                && !(isList ? sameLists(earlier, first, last) : same(earlier.first, first))) {
            return false;
        }
        stack.add(new Binding(name, isList, first, last, null));
        return true;
    }

    public static List<Integer> nodes(FlatTree tree, int first, int last) {
        List<Integer> nodes = new ArrayList<>();
        for (int node = first; node != FlatTree.NONE && node <= last; node = tree.nextSibling(node)) {
            nodes.add(node);
        }
        return nodes;
    }

    private boolean sameLists(Binding earlier, int first, int last) {
        List<Integer> one = nodes(tree, earlier.first, earlier.last).stream()
                .filter(tree::isNamed)
                .toList();
        List<Integer> other =
                nodes(tree, first, last).stream().filter(tree::isNamed).toList();
        return one.size() == other.size()
                && IntStream.range(0, one.size()).allMatch(i -> same(one.get(i), other.get(i)));
    }

    /** Compares two subtrees in step. Where either has no named child, the text decides. */
    private boolean same(int one, int other) {
        int left = one;
        int right = other;
        while (left != right && left < tree.after(one)) {
            if (!hasNamedChild(left) || !hasNamedChild(right)) {
                if (!tree.hasText(left, tree.source.bytes(), tree.start(right), tree.end(right))) {
                    return false;
                }
                left = tree.after(left);
                right = tree.after(right);
            } else if (tree.kind(left) != tree.kind(right) || childCount(left) != childCount(right)) {
                return false;
            } else {
                left++;
                right++;
            }
        }
        return true;
    }

    private boolean hasNamedChild(int node) {
        int child = tree.firstChild(node);
        while (child != FlatTree.NONE && !tree.isNamed(child)) {
            child = tree.nextSibling(child);
        }
        return child != FlatTree.NONE;
    }

    private int childCount(int node) {
        int count = 0;
        for (int child = tree.firstChild(node); child != FlatTree.NONE; child = tree.nextSibling(child)) {
            count++;
        }
        return count;
    }
}
