package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.TextFact;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Merges the modifiers and annotations that a pattern left out of one declaration with those that the template has. */
final class KeptModifiers {
    private static final List<String> ACCESS = List.of("public", "protected", "private", "internal", "pub");

    /** The order that the languages' style guides agree on. It decides where the code and the template do not. */
    private static final List<String> OTHERS = List.of(("abstract default extern static override final sealed "
                    + "non-sealed transient volatile synchronized native strictfp readonly const async unsafe")
            .split(" "));

    private static final int ANNOTATION_RANK = 0;
    private static final int ACCESS_RANK = 1;

    /** The declaration's leading modifiers in the code. */
    final List<Integer> nodes = new ArrayList<>();

    private final FlatTree tree;
    private final ParsedTemplate template;
    private final List<Shape> shapes = new ArrayList<>();
    private final List<String> wanted = new ArrayList<>();

    /** Where the template goes on after its modifiers. */
    private int restStart;

    /** The word after the template's modifiers, such as {@code var}, which may exclude a modifier too. */
    private final String keyword;

    KeptModifiers(FlatTree tree, int owner, ParsedTemplate template, Branch counterpart) {
        this.tree = tree;
        this.template = template;
        Leniency leniency = Leniency.of(tree.grammar);
        for (int child = owner + 1; child != NONE && (leniency.isModifier(tree.kind(child)) || tree.isExtra(child)); ) {
            boolean isSet = leniency.isUnordered(tree.kind(child));
            for (int each = isSet ? child + 1 : child; each != NONE; each = isSet ? tree.nextSibling(each) : NONE) {
                if (!tree.isExtra(each)) {
                    nodes.add(each);
                }
            }
            child = tree.nextSibling(child);
        }
        for (Shape child : counterpart.children()) {
            restStart = child.place().start();
            if (!leniency.isModifier(ParsedTemplate.kindOf(child))) {
                break;
            }
            shapes.addAll(
                    child instanceof Branch set && leniency.isUnordered(set.kind()) ? set.children() : List.of(child));
        }
        shapes.forEach(shape -> wanted.add(template.textOf(shape)));
        keyword = template.text(restStart, Integer.MAX_VALUE).split("\\W", 2)[0];
    }

    /** Adds the insertions for those that are left out. Returns false if the template contradicts one. */
    boolean place(Set<Integer> leftOut, List<Insertion> insertions) {
        keepLineBreak(leftOut, insertions);
        for (int i = 0; i < nodes.size(); i++) {
            int node = nodes.get(i);
            String text = textOf(i);
            int same = indexInTemplate(text);
            if (!leftOut.contains(node)) {
                continue;
            } else if (same >= 0 ? !argumentsOf(text).equals(argumentsOf(wanted.get(same))) : isExcluded(text)) {
                return false;
            }
            // A template that says who has access overrules the code.
            boolean isOverruled =
                    rank(text) == ACCESS_RANK && wanted.stream().anyMatch(own -> rank(own) == ACCESS_RANK);
            if (same < 0 && !isOverruled) {
                int position = positionOf(i, leftOut);
                int offset =
                        position < shapes.size() ? shapes.get(position).place().start() : restStart;
                String gap = endsLine(node) ? template.lineBreakAt(offset) : " ";
                insertions.add(
                        tree.firstChild(node) == NONE
                                ? Insertion.ofText(offset, offset, text + gap)
                                : new Insertion(offset, offset, "", node, node, gap));
            }
        }
        return true;
    }

    private boolean isExcluded(String modifier) {
        return tree.grammar.facts.all(TextFact.EXCLUSIVE_MODIFIERS).stream()
                .map(group -> List.of(group.split(" ")))
                .anyMatch(group -> group.contains(modifier)
                        && (group.contains(keyword) || wanted.stream().anyMatch(group::contains)));
    }

    /** A pattern is typed on one line, but an annotation that had a line of its own keeps it. */
    private void keepLineBreak(Set<Integer> leftOut, List<Insertion> insertions) {
        boolean hadOwnLine = false;
        for (int i = 0; i < nodes.size(); i++) {
            hadOwnLine |=
                    !leftOut.contains(nodes.get(i)) && rank(textOf(i)) == ANNOTATION_RANK && endsLine(nodes.get(i));
        }
        for (int i = 0; hadOwnLine && i < shapes.size() && rank(wanted.get(i)) == ANNOTATION_RANK; i++) {
            int from = shapes.get(i).place().end();
            int to = i + 1 < shapes.size() ? shapes.get(i + 1).place().start() : restStart;
            if (template.text(from, to).equals(" ")) {
                insertions.add(Insertion.ofText(from, to, template.lineBreakAt(from)));
            }
        }
    }

    /** Returns before which of the template's modifiers one of the code's goes. It stays between its old neighbours. */
    private int positionOf(int index, Set<Integer> leftOut) {
        int earliest = 0;
        int latest = shapes.size();
        int rank = rank(textOf(index));
        boolean followsMentioned = false;
        for (int other = 0; other < nodes.size(); other++) {
            int inTemplate = indexInTemplate(textOf(other));
            if (other < index) {
                earliest = Math.max(earliest, inTemplate + 1);
                rank = Math.max(rank, rank(textOf(other)));
                followsMentioned |= !leftOut.contains(nodes.get(other));
            } else if (other > index && inTemplate >= 0) {
                latest = Math.min(latest, inTemplate);
            }
        }
        int position = 0;
        while ((followsMentioned || rank > ANNOTATION_RANK)
                && position < shapes.size()
                && rank(wanted.get(position)) <= rank) {
            position++;
        }
        return Math.max(earliest, Math.min(position, latest));
    }

    private int indexInTemplate(String modifier) {
        return wanted.stream().map(KeptModifiers::nameOf).toList().indexOf(nameOf(modifier));
    }

    private String textOf(int index) {
        return tree.span(nodes.get(index)).text();
    }

    private boolean endsLine(int node) {
        int next = tree.after(node);
        return next < tree.size() && tree.source.lineOf(tree.start(next)) > tree.source.lineOf(tree.end(node) - 1);
    }

    /** Returns a keyword, or an annotation without its package and its arguments. */
    private static String nameOf(String modifier) {
        return modifier.substring(0, modifier.length() - argumentsOf(modifier).length())
                .replaceFirst("^@.*\\.", "@");
    }

    private static String argumentsOf(String modifier) {
        return modifier.contains("(") ? modifier.substring(modifier.indexOf('(')) : "";
    }

    private static int rank(String modifier) {
        if (!Character.isLetter(modifier.charAt(0))) {
            return ANNOTATION_RANK;
        } else if (ACCESS.contains(nameOf(modifier))) {
            return ACCESS_RANK;
        }
        return ACCESS_RANK + 1 + (OTHERS.contains(modifier) ? OTHERS.indexOf(modifier) : OTHERS.size());
    }
}
