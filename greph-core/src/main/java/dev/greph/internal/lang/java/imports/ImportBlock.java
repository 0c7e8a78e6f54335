package dev.greph.internal.lang.java.imports;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.rewrite.Edit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Adds and removes the lines of imports, in keeping with the groups, the order and the line ends that a file has. */
public final class ImportBlock {
    private final JavaNames names;
    private final FlatTree tree;
    private final SourceText source;
    private final String lineEnd;

    /** The nodes of the imports, in groups that are all static or all not, and have no empty line within. */
    private final List<List<Integer>> groups = new ArrayList<>();

    private final List<Edit> edits = new ArrayList<>();

    public ImportBlock(JavaNames names) {
        this.names = names;
        tree = names.tree;
        source = tree.source;
        lineEnd = source.text(0, source.lineStart(1)).endsWith("\r\n") ? "\r\n" : "\n";
        int previous = NONE;
        for (int node : names.imports.keySet()) {
            if (previous == NONE || at(previous).isStatic() != at(node).isStatic() || isBlank(lineOf(previous) + 1)) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(node);
            previous = node;
        }
    }

    /** Returns the edits. Those that insert at one offset are in the order in which their text is to stand. */
    public List<Edit> change(Collection<Import> added, Set<Import> removed) {
        Set<List<Integer>> grown = new HashSet<>();
        List<Import> homeless = new ArrayList<>();
        for (Import each :
                added.stream().sorted(Comparator.comparing(Import::name)).toList()) {
            List<Integer> group = groupFor(each);
            if (group.isEmpty()) {
                homeless.add(each);
            } else {
                grown.add(group);
                insertInto(group, each);
            }
        }
        startGroup(homeless.stream().filter(Import::isStatic).toList(), true);
        startGroup(homeless.stream().filter(each -> !each.isStatic()).toList(), false);
        for (List<Integer> group : groups) {
            List<Integer> gone =
                    group.stream().filter(node -> removed.contains(at(node))).toList();
            gone.forEach(this::remove);
            int above = lineOf(group.get(0)) - 1;
            int below = lineOf(group.get(group.size() - 1)) + 1;
            if (gone.equals(group)
                    && !grown.contains(group)
                    && (above < 0 || isBlank(above))
                    && isBlank(below)
                    && group.stream().allMatch(this::hasOwnLine)) {
                edits.add(new Edit(source.lineStart(below), source.lineStart(below + 1), ""));
            }
        }
        return edits;
    }

    /** Returns the group of the import that is most like a new one; none if the file has no import of that sort. */
    private List<Integer> groupFor(Import added) {
        List<Integer> best = List.of();
        int bestScore = -1;
        for (List<Integer> group : groups) {
            for (int node : group) {
                int score = likeness(at(node), added);
                boolean precedes = at(node).name().compareTo(added.name()) < 0;
                if (at(node).isStatic() == added.isStatic()
                        && (score > bestScore || (score == bestScore && precedes))) {
                    best = group;
                    bestScore = score;
                }
            }
        }
        return best;
    }

    /** Counts the leading segments that two imports share. Many files also keep the JDK's imports apart from the rest. */
    private static int likeness(Import one, Import other) {
        String[] left = one.name().split("\\.", -1);
        String[] right = other.name().split("\\.", -1);
        int shared = 0;
        while (shared < Math.min(left.length, right.length) && left[shared].equals(right[shared])) {
            shared++;
        }
        return 2 * shared + (left[0].startsWith("java") == right[0].startsWith("java") ? 1 : 0);
    }

    /** Inserts where the fewest imports end up on the wrong side, which also suits a group that is not quite sorted. */
    private void insertInto(List<Integer> group, Import added) {
        int best = 0;
        int bestGain = 0;
        int gain = 0;
        for (int i = 0; i < group.size(); i++) {
            // An import of the same package counts for more, since some files sort only within packages.
            Import passed = at(group.get(i));
            int weight = 1 + likeness(passed, added);
            gain += passed.name().compareTo(added.name()) < 0 ? weight : -weight;
            if (gain > bestGain) {
                best = i + 1;
                bestGain = gain;
            }
        }
        if (best == 0) {
            insertBefore(group.get(0), List.of(added), "");
        } else {
            insertAfter(group.get(best - 1), List.of(added));
        }
    }

    /** Adds the file's first imports of a kind: static ones before the others, plain ones after them. */
    private void startGroup(List<Import> added, boolean isStatic) {
        List<Integer> present = List.copyOf(names.imports.keySet());
        if (added.isEmpty()) {
            return;
        } else if (isStatic && !present.isEmpty()) {
            insertBefore(present.get(0), added, lineEnd);
            return;
        }
        int above = present.isEmpty() ? names.packageNode() : present.get(present.size() - 1);
        if (above == NONE) {
            insertBefore(firstDeclaration(), added, lineEnd);
        } else if (endsLine(above) && isBlank(lineOf(above) + 1)) {
            insert(source.lineStart(lineOf(above) + 2), lines(added, "") + lineEnd);
        } else {
            insertAfter(above, added);
        }
    }

    /** Returns the first node after any licence header. A comment directly above a declaration belongs to that declaration. */
    private int firstDeclaration() {
        int node = 1;
        while (tree.isExtra(node) && tree.nextSibling(node) != NONE && isBlank(lineOf(node) + 1)) {
            node = tree.nextSibling(node);
        }
        return node;
    }

    private void insertBefore(int node, List<Import> added, String gap) {
        if (marginOf(node).isBlank()) {
            insert(tree.start(node) - marginOf(node).length(), lines(added, marginOf(node)) + gap);
        } else {
            insert(tree.start(node), inline(added) + " ");
        }
    }

    private void insertAfter(int node, List<Import> added) {
        if (endsLine(node)) {
            insert(
                    source.lineStart(lineOf(node) + 1),
                    lines(added, marginOf(node).isBlank() ? marginOf(node) : ""));
        } else {
            insert(tree.end(node), " " + inline(added));
        }
    }

    private void insert(int offset, String text) {
        edits.add(new Edit(offset, offset, text));
    }

    private void remove(int node) {
        if (hasOwnLine(node)) {
            edits.add(new Edit(tree.start(node) - marginOf(node).length(), source.lineStart(lineOf(node) + 1), ""));
        } else {
            boolean spaceFollows = restOfLine(node).startsWith(" ");
            edits.add(new Edit(tree.start(node), tree.end(node) + (spaceFollows ? 1 : 0), ""));
        }
    }

    private String lines(List<Import> added, String margin) {
        return added.stream().map(each -> margin + each.declaration() + lineEnd).collect(Collectors.joining());
    }

    private static String inline(List<Import> added) {
        return added.stream().map(Import::declaration).collect(Collectors.joining(" "));
    }

    private boolean hasOwnLine(int node) {
        return marginOf(node).isBlank() && endsLine(node);
    }

    /** Whether no more than a line comment follows a node on its line. */
    private boolean endsLine(int node) {
        String rest = restOfLine(node);
        return rest.endsWith("\n") && (rest.isBlank() || rest.strip().startsWith("//"));
    }

    private String restOfLine(int node) {
        int nextLine = source.lineStart(lineOf(node) + 1);
        return source.text(/* start= */ tree.end(node), nextLine);
    }

    private String marginOf(int node) {
        return source.text(source.lineStart(source.lineOf(tree.start(node))), tree.start(node));
    }

    private boolean isBlank(int line) {
        String text = source.text(source.lineStart(line), source.lineStart(line + 1));
        return text.isBlank() && !text.isEmpty();
    }

    /** Returns the line on which a node ends. */
    private int lineOf(int node) {
        return source.lineOf(tree.end(node) - 1);
    }

    private Import at(int node) {
        return Objects.requireNonNull(names.imports.get(node));
    }
}
