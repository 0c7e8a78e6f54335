package dev.greph.internal.code.tree;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.Misreadings.Remedy;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Parses a changed copy of a source in which the grammar's {@link Misreadings} cannot happen, and maps that tree back to
 * the source. For example, Kotlin's grammar takes a line that starts with a parenthesis for the arguments of the line
 * before, unless a semicolon is put between them.
 *
 * <p>Blocks that need no change are empty in the copy, and keep the nodes that they have. Most of a file is thus parsed once.
 */
public final class PatchedSource {
    /** One misreading can hide another, which shows only in the next tree. */
    private static final int MAX_ROUNDS = 3;

    private static final String EMPTY_BLOCK = "{}";

    private final FlatTree original;

    /** By twice their start in the source, plus one if they replace something, which sorts those after insertions. */
    private final NavigableMap<Integer, Change> changes = new TreeMap<>();

    /** The same changes by their start in the copy. */
    private final NavigableMap<Integer, Change> placed = new TreeMap<>();

    private final Map<FlatTree, Integer> damages = new HashMap<>();

    /** The tree that the remedies are looking at. */
    private FlatTree current;

    /** Whether the remedies have added a change since the copy was last parsed. */
    private boolean isChanged;

    /** Some ASCII text in place of a range of the source. It stands for a node of a tree, unless that is NONE. */
    private record Change(int start, int end, String text, FlatTree tree, int node) {}

    private PatchedSource(FlatTree original) {
        this.original = original;
        current = original;
    }

    /** Takes tree-sitter's tree of a source, and returns a better one, or the same one if it shows no misreading. */
    static FlatTree of(FlatTree tree, TreeParser parser) {
        return of(tree, parser, true);
    }

    static FlatTree of(FlatTree tree, TreeParser parser, boolean emptiesBlocks) {
        return tree.grammar.facts.definition instanceof Misreadings misreadings
                ? new PatchedSource(tree).run(tree.grammar.remediesByKind(misreadings), parser, emptiesBlocks)
                : tree;
    }

    /** Inserts code whose nodes will be left out of the tree. An operation that loses a part is left out too. */
    public void insert(int offset, String code) {
        add(new Change(offset, offset, code, current, NONE));
    }

    /** Puts brackets around a range. They will be left out of the tree, and so will the node that they make. */
    public void enclose(int from, int to, String opening, String closing) {
        insert(from, opening);
        insert(to, closing);
    }

    /** Has the grammar read other code in the place of a node. The tree will have the node itself there. */
    public void disguise(int node, String code) {
        add(new Change(current.start(node), current.end(node), code, current, node));
    }

    /** Has the grammar read a blank, or one token with blanks around it, in the place of a range. */
    public void replace(int from, int to, String code) {
        if (from < to) {
            add(new Change(from, to, code, current, NONE));
        }
    }

    /** Whether the next copy will differ from the last one strictly within a range, so that its nodes are not yet reliable. */
    public boolean isChangedWithin(int from, int to) {
        return changes.subMap(2 * from + 2, 2 * Math.max(to, from + 1)).values().stream()
                .anyMatch(change -> change.tree == current);
    }

    /** Returns the offset of the first byte from an offset on that is not white space. */
    public int skipBlanks(int from) {
        byte[] bytes = original.source.bytes();
        int at = from;
        while (at < bytes.length && Character.isWhitespace(bytes[at])) {
            at++;
        }
        return at;
    }

    /** Returns the byte at an offset, or 0 outside the source. */
    public char charAt(int offset) {
        byte[] bytes = original.source.bytes();
        return offset >= 0 && offset < bytes.length ? (char) (bytes[offset] & 0xFF) : 0;
    }

    /** Returns the word that starts at an offset, which may be empty. */
    public String wordAt(int offset) {
        int end = offset;
        while (Character.isLetterOrDigit(charAt(end)) || charAt(end) == '_') {
            end++;
        }
        return end == offset ? "" : original.source.text(offset, end);
    }

    /** Whether only white space stands before an offset on its line. */
    public boolean startsLine(int offset) {
        int at = offset - 1;
        while (charAt(at) == ' ' || charAt(at) == '\t') {
            at--;
        }
        return charAt(at) == '\n';
    }

    /** Of two changes that overlap, the first is kept. Different insertions at one offset are joined. */
    private void add(Change change) {
        int key = 2 * change.start + (change.start == change.end ? 0 : 1);
        Map.Entry<Integer, Change> before = changes.floorEntry(Math.max(key, 2 * change.end - 1));
        String earlier = before != null && before.getKey() == key ? before.getValue().text : "";
        boolean isInRange = change.start >= 0 && change.end <= original.source.bytes().length;
        if (isInRange && (before == null || before.getValue().end <= change.start) && !earlier.contains(change.text)) {
            changes.put(key, new Change(change.start, change.end, earlier + change.text, change.tree, change.node));
            isChanged = true;
        }
    }

    private FlatTree run(@Nullable Remedy[] byKind, TreeParser parser, boolean emptiesBlocks) {
        FlatTree best = original;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            isChanged = false;
            // Going backwards, the remedies see the nodes within another before that one.
            for (int node = current.size() - 1; node > 0; node--) {
                Remedy remedy = current.kind(node) < byKind.length ? byKind[current.kind(node)] : null;
                if (remedy != null && !current.isMissing(node)) {
                    remedy.apply(current, node, this);
                }
            }
            if (!isChanged) {
                break;
            }
            NavigableMap<Integer, Change> shortened = emptiesBlocks ? withEmptyBlocks() : changes;
            FlatTree next = parse(shortened, parser);
            if (shortened.size() > changes.size() && (next == null || damageIn(next) > damageIn(current))) {
                // A change may have given one of those blocks another meaning.
                next = parse(changes, parser);
            }
            if (next == null) {
                break;
            }
            current = next;
            best = damageIn(current) <= damageIn(best) ? current : best;
        }
        return best;
    }

    /** Returns how many nodes are syntax errors or their children. A remedy that adds to those was misapplied. */
    private int damageIn(FlatTree tree) {
        Integer known = damages.get(tree);
        if (known != null) {
            return known;
        }
        int damage = 0;
        for (int node = 0; node < tree.size(); node++) {
            // A token that the parser made up is not always marked, but it is always empty.
            boolean isMadeUp = tree.start(node) == tree.end(node) && tree.grammar.isIdentifier(tree.kind(node));
            damage += isMadeUp || tree.isError(node) || (node > 0 && tree.isError(tree.parent(node))) ? 1 : 0;
        }
        damages.put(tree, damage);
        return damage;
    }

    /** Returns the changes, and one more for each largest block that has neither a change nor an error. */
    private NavigableMap<Integer, Change> withEmptyBlocks() {
        NavigableMap<Integer, Change> all = new TreeMap<>(changes);
        for (int node = 1; node < current.size(); node++) {
            int start = current.start(node);
            int end = current.end(node);
            if (charAt(start) == '{' && isBlock(node)) {
                Map.Entry<Integer, Change> last = changes.floorEntry(2 * end - 1);
                if ((last == null || last.getValue().end <= start) && !current.hasErrors(node)) {
                    all.put(2 * start + 1, new Change(start, end, EMPTY_BLOCK, current, node));
                    node = current.after(node) - 1;
                }
            }
        }
        return all;
    }

    /** Whether a node has statements or members between its own braces, with or without a node around them. */
    private boolean isBlock(int node) {
        return current.after(node) > node + 3
                && current.is(node + 1, "{")
                && current.is(current.after(node) - 1, "}")
                && current.parent(current.after(node) - 1) == node
                && (current.grammar.is(Role.SEQUENCE, current.kind(node))
                        || current.grammar.is(Role.FUNCTION, current.kind(current.parent(node))));
    }

    private @Nullable FlatTree parse(NavigableMap<Integer, Change> applied, TreeParser parser) {
        byte[] copy = copy(applied);
        return mapBack(parser.parse(original.grammar, new SourceText("", copy), 0, copy.length));
    }

    private byte[] copy(NavigableMap<Integer, Change> applied) {
        byte[] source = original.source.bytes();
        var copy = new ByteArrayOutputStream();
        int copied = 0;
        placed.clear();
        for (Change change : applied.values()) {
            copy.write(source, copied, change.start - copied);
            placed.put(copy.size(), change);
            copy.writeBytes(change.text.getBytes(StandardCharsets.US_ASCII));
            copied = change.end;
        }
        copy.write(source, copied, source.length - copied);
        return copy.toByteArray();
    }

    /** Returns null if the code that replaces something was not read as one node, or an empty block as another kind. */
    private @Nullable FlatTree mapBack(FlatTree parsed) {
        var tree = new FlatTree(original.grammar, original.source, Math.max(parsed.size(), current.size()));
        // For each node that has been entered and not yet left, the index that follows its descendants.
        Deque<Integer> open = new ArrayDeque<>();
        // The outermost of the operations that have just been left out. The next node takes its field.
        int vacated = NONE;
        for (int node = 0; node < parsed.size(); ) {
            Change change = changeAround(parsed, node);
            int field = parsed.field(vacated == NONE ? node : vacated);
            if (change != null && change.start == change.end) {
                node = parsed.after(node);
            } else if (change != null
                    && parsed.end(node) - parsed.start(node)
                            < change.text.strip().length()) {
                return null;
            } else if (change != null && !hasRangeOfParent(parsed, parsed.firstChild(node))) {
                if (change.node == NONE) {
                    tree.enter(parsed.wordWithField(node, field), change.start, change.end);
                } else if (change.text.equals(EMPTY_BLOCK) && parsed.kind(node) != change.tree.kind(change.node)) {
                    return null;
                } else {
                    tree.enter(change.tree.wordWithField(change.node, field), change.start, change.end);
                    tree.append(change.tree, change.node + 1, change.tree.after(change.node), 0);
                }
                tree.leave();
                vacated = NONE;
                node = parsed.after(node);
            } else if (node > 0 && losesPart(parsed, node)) {
                vacated = vacated == NONE ? node : vacated;
                node++;
            } else {
                int start = inSource(parsed.start(node));
                tree.enter(parsed.wordWithField(node, field), start, inSource(parsed.end(node)));
                vacated = NONE;
                open.push(parsed.after(node++));
            }
            while (!open.isEmpty() && open.element() <= node) {
                open.pop();
                tree.leave();
            }
        }
        return tree;
    }

    private static boolean hasRangeOfParent(FlatTree tree, int node) {
        return node != NONE
                && tree.start(node) == tree.start(tree.parent(node))
                && tree.end(node) == tree.end(tree.parent(node));
    }

    /** Whether a node exists only because of inserted brackets, or an inserted operand. */
    private boolean losesPart(FlatTree parsed, int node) {
        return parsed.firstChild(node) != NONE
                && (isInserted(parsed, node + 1) || parsed.grammar.is(Role.REGROUPED, parsed.kind(node)))
                && isInserted(parsed, parsed.lastChild(node));
    }

    private boolean isInserted(FlatTree parsed, int node) {
        Change change = changeAround(parsed, node);
        return change != null && change.start == change.end;
    }

    /** Returns the change whose text has all of a node. An error is never left out, so that it counts as damage. */
    private @Nullable Change changeAround(FlatTree parsed, int node) {
        Map.Entry<Integer, Change> before = placed.floorEntry(parsed.start(node));
        return before != null
                        && node > 0
                        && parsed.start(node) < parsed.end(node)
                        && parsed.end(node)
                                <= before.getKey() + before.getValue().text.length()
                        && !parsed.hasErrors(node)
                ? before.getValue()
                : null;
    }

    private int inSource(int offsetInCopy) {
        Map.Entry<Integer, Change> before = placed.floorEntry(offsetInCopy);
        if (before == null) {
            return offsetInCopy;
        }
        Change change = before.getValue();
        int within = offsetInCopy - before.getKey();
        int leadingBlanks = change.text.length() > 1 && change.text.startsWith(" ") ? 1 : 0;
        return within <= leadingBlanks ? change.start : change.end + Math.max(0, within - change.text.length());
    }
}
