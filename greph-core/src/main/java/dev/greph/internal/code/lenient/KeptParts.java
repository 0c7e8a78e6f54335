package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the places in a template for what a pattern left out of one match. Each such part belongs to a declaration, its
 * owner, and goes into the template's declaration of the same kind, its counterpart.
 */
public final class KeptParts {
    private static final Pattern GROUP_KEYWORD = Pattern.compile("(?m)(?:^|;)\\s*(import|const|type|var)\\b\\s*");

    private final FlatTree tree;
    private final int first;

    private final List<Binding> bindings;
    private final Leniency leniency;
    private final Counterparts counterparts;

    /** A set of modifiers that is left out as a whole is here as its members. */
    private final Set<Integer> leftOut = new TreeSet<>();

    private final List<Insertion> insertions = new ArrayList<>();

    /** The part that is being placed. */
    private int current;

    /** Gathers what is left out of the siblings from {@code first} to {@code last}. */
    public KeptParts(FlatTree tree, int first, int last, List<Binding> bindings) {
        this.tree = tree;
        this.first = first;

        this.bindings = bindings;
        leniency = Leniency.of(tree.grammar);
        counterparts = new Counterparts(tree, first, last, bindings, leftOut);
        for (Binding binding : bindings) {
            int node = binding.first();
            if (!binding.name().equals(Bindings.UNMENTIONED)
                    || node < first
                    || node >= tree.after(last)
                    || counterparts.isTaken(node)) {
                continue;
            }
            if (isModifierSet(node)) {
                leftOut.addAll(Bindings.nodes(tree, node + 1, tree.after(node)));
            } else {
                leftOut.add(node);
            }
        }
        // Comments are kept along with the whitespace between the tokens, after the template has been filled in.
        leftOut.removeIf(counterparts::isComment);
    }

    /** Returns the first code that the pattern does not mention, or {@link FlatTree#NONE}. */
    public int firstLeftOut() {
        return leftOut.isEmpty() ? NONE : shownFor(leftOut.iterator().next());
    }

    /** A token such as {@code else} or a colon tells a user less than the node that it introduces. */
    private int shownFor(int node) {
        return !tree.isNamed(node) && leftOut.contains(tree.nextSibling(node)) && !leniency.isModifier(tree.kind(node))
                ? tree.nextSibling(node)
                : node;
    }

    /** Returns what {@link #placeIn} has found, in order. */
    public List<Insertion> insertions() {
        return insertions;
    }

    private boolean isModifierSet(int node) {
        return leniency.isUnordered(tree.kind(node)) && leniency.isModifier(tree.kind(node));
    }

    /** Whether the match is a single node that may have modifiers, or has anything left out. */
    public boolean isWorthPlacing() {
        return !leftOut.isEmpty()
                || hasModifiers(first)
                || isGroupedEntry()
                || bindings.stream()
                        .anyMatch(binding -> needsParentheses(binding)
                                || isEmptyText(binding)
                                || !operationIn(binding).isEmpty());
    }

    private static boolean isEmptyText(@Nullable Binding binding) {
        byte[] text = binding == null ? null : binding.text();
        return text != null && text.length == 0;
    }

    /** Nothing else guards the grouping of a macro's tokens, since the grammar does not know it. */
    private boolean needsParentheses(@Nullable Binding binding) {
        return binding != null
                && binding.isSeveralTokens()
                && MacroArguments.hasOperator(tree, binding.first(), binding.last());
    }

    /** Returns the text that a transformation has made if it may be an operation, and otherwise the empty string. */
    private static String operationIn(@Nullable Binding binding) {
        byte[] text = binding == null ? null : binding.text();
        String code = text == null ? "" : OsStrings.decode(text).strip();
        return code.chars().allMatch(Metavariable::isWordPart) ? "" : code;
    }

    private boolean hasModifiers(int node) {
        return tree.firstChild(node) != NONE && leniency.isModifier(tree.kind(node + 1));
    }

    /** Works out the {@link #insertions}. Returns a part that has no place in the template, or {@link FlatTree#NONE}. */
    public int placeIn(ParsedTemplate template) {
        // What an inner owner appends comes before what an outer one appends at the same place.
        Map<Integer, Integer> owners = new TreeMap<>(Comparator.reverseOrder());
        leftOut.forEach(node -> owners.putIfAbsent(ownerOf(node), node));
        for (int owner : owners.keySet()) {
            current = owners.getOrDefault(owner, owner);
            if (isUnwrapped(owner) && placeWrapper(owner, template)) {
                continue;
            }
            Branch counterpart = isCall(owner)
                    ? counterparts.sameCall(owner, template)
                    : counterparts.counterpartOf(owner, template);
            if (counterpart == null
                    || counterparts.strandsPart(owner, counterpart, template)
                    || counterparts.changesDestructuring(owner, counterpart)
                    || !place(owner, counterpart, template)) {
                return shownFor(current);
            }
        }
        Branch root =
                hasModifiers(first) && !owners.containsKey(first) ? counterparts.counterpartOf(first, template) : null;
        if (root != null) {
            new KeptModifiers(tree, first, template, root).place(Set.of(), insertions);
        }
        if (isGroupedEntry() && !dropKeyword(template)) {
            return first;
        }
        for (Placeholder operand : template.operands(tree.grammar.language)) {
            Binding bound = Bindings.find(bindings, operand.name(), false);
            String made = operationIn(bound);
            if (needsParentheses(bound) || (!made.isEmpty() && template.regroups(operand, made))) {
                insertions.add(Insertion.ofText(operand.start(), operand.start(), "("));
                insertions.add(Insertion.ofText(operand.end(), operand.end(), ")"));
            }
        }
        for (Shape.Chain chain : template.chains()) {
            // Without links there would be two dots, which make a range in several languages.
            if (isEmptyText(Bindings.find(bindings, chain.name(), true))) {
                insertions.add(Insertion.ofText(
                        chain.head().place().end(), chain.place().end(), ""));
            }
        }
        insertions.sort(Comparator.comparingInt(Insertion::start));
        return NONE;
    }

    private boolean isGroupedEntry() {
        return tree.grammar.facts.is(Role.GROUP_ENTRY, tree, first) && tree.nextSibling(first) != NONE;
    }

    /** An entry of a group has no keyword of its own, so only one declaration of the group's kind can take its place. */
    private boolean dropKeyword(ParsedTemplate template) {
        Matcher keyword = GROUP_KEYWORD.matcher(template.text(0, Integer.MAX_VALUE));
        if (!keyword.find()) {
            return true;
        }
        insertions.add(Insertion.ofText(0, keyword.end(), ""));
        return keyword.start() == 0 && tree.kindName(first).startsWith(keyword.group(1)) && !keyword.find();
    }

    /** Whether the pattern has matched only the core of a wrapper. */
    private boolean isUnwrapped(int node) {
        int core = leniency.isWrapper(tree, node) ? leniency.coreOf(tree, node) : NONE;
        for (int child = node + 1; core != NONE && child != NONE; child = tree.nextSibling(child)) {
            if (child != core
                    && !leftOut.contains(child)
                    && !leniency.isSeparator(tree, child)
                    && !counterparts.isComment(child)
                    && !(isModifierSet(child) && leftOut.contains(child + 1))) {
                return false;
            }
        }
        return core != NONE;
    }

    /** Puts what a wrapper has around its core, such as a type or type arguments, around the same thing in the template. */
    private boolean placeWrapper(int wrapper, ParsedTemplate template) {
        int core = leniency.coreOf(tree, wrapper);
        Shape same = core == NONE ? null : counterparts.sameAsCore(wrapper, core, template);
        if (same == null) {
            return false;
        }
        int end = tree.lastChild(wrapper);
        end = leniency.isSeparator(tree, end) ? tree.previousSibling(end) : end;
        int from = same.place().start();
        int to = same.place().end();
        insertions.add(0, Insertion.ofText(from, from, tree.source.text(tree.start(wrapper), tree.start(core))));
        insertions.add(Insertion.ofText(to, to, tree.source.text(tree.end(core), tree.end(end))));
        return true;
    }

    private int ownerOf(int node) {
        int parent = tree.parent(node);
        return isModifierSet(parent) && parent != first ? tree.parent(parent) : parent;
    }

    private boolean isCall(int node) {
        return tree.grammar
                        .fieldName(tree.field(tree.parent(tree.after(node) - 1)))
                        .equals("arguments")
                && tree.parent(tree.parent(tree.after(node) - 1)) == node
                && tree.kindName(node).matches(".*(call|invocation|new).*");
    }

    private boolean place(int owner, Branch counterpart, ParsedTemplate template) {
        if (leniency.isUnordered(tree.kind(owner))) {
            List<Integer> children = Bindings.nodes(tree, owner + 1, tree.after(owner));
            return append(children.stream().filter(leftOut::contains).toList(), counterpart, template);
        }
        var modifiers = new KeptModifiers(tree, owner, template, counterpart);
        if (!modifiers.place(leftOut, insertions)) {
            return false;
        }
        int previous = NONE;
        for (int child = owner + 1; child != NONE; child = tree.nextSibling(child)) {
            if (isModifierSet(child) && !modifiers.nodes.contains(child + 1)) {
                // These do not lead their owner, as in the header of a loop, so they move together or not at all.
                List<Integer> members = Bindings.nodes(tree, child + 1, tree.after(child));
                current = child;
                if (members.stream().anyMatch(leftOut::contains)
                        && !(leftOut.containsAll(members)
                                && placeClause(child, child, previous, counterpart, template))) {
                    return false;
                }
            } else if (leftOut.contains(child) && !modifiers.nodes.contains(child)) {
                int start = child;
                current = start;
                child = endOfPart(start);
                boolean isPlaced = leniency.isOmissible(tree, start)
                        ? placeClause(start, child, previous, counterpart, template)
                        : placeBody(start, child, previous, counterpart, template);
                if (!isPlaced) {
                    return false;
                }
            } else if (!modifiers.nodes.contains(child) && !isModifierSet(child) && !counterparts.isComment(child)) {
                previous = child;
            }
        }
        return true;
    }

    /** A part is one clause, or an arrow and its type, or all that follows the end of the pattern. */
    private int endOfPart(int start) {
        int next = tree.nextSibling(start);
        if (leniency.isOmissible(tree, start)) {
            boolean introduces = !tree.isNamed(start) && !leniency.isModifier(tree.kind(start));
            return introduces && leftOut.contains(next) ? next : start;
        }
        int end = start;
        for (;
                next != NONE
                        && (leftOut.contains(next) || leniency.isSeparator(tree, next) || counterparts.isComment(next));
                next = tree.nextSibling(next)) {
            end = leftOut.contains(next) ? next : end;
        }
        return end;
    }

    /** Whatever follows the end of the pattern also follows the template, if that ends at the same point of the construct. */
    private boolean placeBody(int start, int end, int matched, Branch counterpart, ParsedTemplate template) {
        int next = tree.nextSibling(end);
        while (next != NONE && counterparts.isComment(next)) {
            next = tree.nextSibling(next);
        }
        boolean isBody = tree.grammar.fieldName(tree.field(start)).equals("body")
                || tree.kindName(start).endsWith("_body");
        boolean isUnfinished = counterpart.sort() != Sort.WHOLE || (isBody && indexLike(start, counterpart) < 0);
        if (!(isUnfinished || endsAlike(start, matched, counterpart, template))
                || (next != NONE && !leniency.isSeparator(tree, next))) {
            return false;
        }
        int previous = tree.previousSibling(start);
        boolean followsComma = previous != NONE && Aligner.isToken(tree, previous, ',');
        insertAfter(
                counterpart.place().end(), counterpart.place().start(), followsComma ? previous : start, end, template);
        return true;
    }

    /**
     * Whether a further clause, such as an {@code else}, can follow the template's construct as it followed the pattern's. If
     * the template splits the construct in two, or joins two, the clause would run in other cases than before.
     */
    private boolean endsAlike(int clause, int matched, Branch counterpart, ParsedTemplate template) {
        int owner = tree.parent(clause);
        List<Shape> shapes = counterpart.children();
        Shape last = shapes.get(shapes.size() - 1);
        boolean endsAtSamePart = matched != NONE
                && !Aligner.isToken(tree, matched, ',')
                && (tree.field(matched) != 0
                        ? last.place().field() == tree.field(matched)
                        : last instanceof Shape.Hole
                                || last instanceof Shape.ListHole
                                || ParsedTemplate.kindOf(last) == tree.kind(matched));
        return endsAtSamePart
                && (indexLike(clause, counterpart) < 0 || tree.kind(clause) == tree.kind(matched))
                && template.branchesLike(tree.kind(owner)).size() == counterparts.countLike(owner);
    }

    private boolean placeClause(int start, int end, int previous, Branch counterpart, ParsedTemplate template) {
        List<Shape> shapes = counterpart.children();
        int same = indexLike(start, counterpart);
        if (same >= 0) {
            return merge(start, end, shapes.get(same), template);
        }
        int before = previous == NONE ? -1 : indexLike(previous, counterpart);
        if (before >= 0) {
            int order = leniency.orderOfClause(tree.kind(start));
            while (before + 1 < shapes.size() && isClauseBefore(shapes.get(before + 1), order)) {
                before++;
            }
            insertAfter(shapes.get(before).place().end(), counterpart.place().start(), start, end, template);
            int offset = shapes.get(before).place().end();
            if (tree.nextSibling(end) != NONE
                    && tree.start(tree.nextSibling(end)) > tree.end(end)
                    && template.text(offset, offset + 1).matches("[\\w$]")) {
                insertions.add(Insertion.ofText(offset, offset, " "));
            }
            return true;
        }
        int next = tree.nextSibling(end);
        while (leftOut.contains(next)) {
            next = tree.nextSibling(next);
        }
        int after = next == NONE ? -1 : indexLike(next, counterpart);
        if (after >= 0) {
            int offset = shapes.get(after).place().start();
            String gap = tree.start(tree.after(end)) > tree.end(end) ? " " : "";
            insertions.add(new Insertion(offset, offset, "", start, end, gap));
        }
        return after >= 0;
    }

    private boolean isClauseBefore(Shape shape, int order) {
        int own = leniency.orderOfClause(ParsedTemplate.kindOf(shape));
        return own >= 0 && own < order;
    }

    /** Deals with a clause that the template has too. Lists of types are joined, and others must agree. */
    private boolean merge(int start, int end, Shape same, ParsedTemplate template) {
        int list = leniency.isUnordered(tree.kind(start)) ? start : tree.after(start) > start + 2 ? start + 2 : NONE;
        if (list != NONE && leniency.isUnordered(tree.kind(list))) {
            return append(Bindings.nodes(tree, list + 1, tree.after(list)), same, template);
        }
        String own = tree.source.text(tree.start(start), tree.end(end));
        String rest = template.text(same.place().start(), Integer.MAX_VALUE);
        return rest.startsWith(own)
                && (rest.length() == own.length() || !Metavariable.isWordPart(rest.charAt(own.length())));
    }

    /** Adds to a list of types in the template those that it does not have. */
    private boolean append(List<Integer> elements, Shape list, ParsedTemplate template) {
        List<String> present = List.of(template.textOf(list).split("[\\s,.]+"));
        int offset = list.place().end();
        for (int element : elements) {
            if (tree.isExtra(element) || leniency.isModifier(tree.kind(tree.parent(element)))) {
                return false;
            } else if (tree.isNamed(element)
                    && !present.contains(tree.span(element).text())) {
                insertions.add(Insertion.ofText(
                        offset, offset, ", " + tree.span(element).text()));
            }
        }
        return true;
    }

    /** Inserts siblings with the gap that they had before them, into a construct that starts at {@code ownerStart}. */
    private void insertAfter(int offset, int ownerStart, int start, int end, ParsedTemplate template) {
        int previous = tree.previousSibling(start);
        int gapEnd = tree.start(start);
        String gap = previous == NONE ? " " : tree.source.text(/* start= */ tree.end(previous), gapEnd);
        if (gap.contains("\n")) {
            int owner = tree.parent(start);
            String line =
                    tree.source.text(tree.source.lineStart(tree.source.lineOf(tree.start(owner))), tree.start(owner));
            String margin =
                    line.substring(0, line.length() - line.stripLeading().length());
            String own = gap.substring(gap.lastIndexOf('\n') + 1);
            gap = template.lineBreakAt(ownerStart) + (own.startsWith(margin) ? own.substring(margin.length()) : "");
        }
        // A hole holds whole nodes, so the token that introduces a part goes in as text.
        if (!tree.isNamed(start) && start != end) {
            insertions.add(
                    Insertion.ofText(offset, offset, gap + tree.span(start).text()));
            int next = tree.nextSibling(start);
            while (next < end && counterparts.isComment(next)) {
                next = tree.nextSibling(next);
            }
            insertAfter(offset, ownerStart, next, end, template);
        } else if (tree.isNamed(start)) {
            // A clause that a semicolon sets off, as the first statement in the header of an if, takes that along.
            int next = tree.nextSibling(end);
            boolean isInitializer = next != NONE && Aligner.isToken(tree, next, ';') && tree.nextSibling(next) != NONE;
            insertions.add(new Insertion(offset, offset, gap, start, end, isInitializer ? ";" : ""));
        } else {
            insertions.add(
                    Insertion.ofText(offset, offset, gap + tree.span(start).text()));
        }
    }

    /** Returns which of a branch's children plays the part that a node plays in its parent, or -1. */
    private int indexLike(int node, Branch counterpart) {
        List<Shape> shapes = counterpart.children();
        for (int i = 0; i < shapes.size(); i++) {
            Shape shape = shapes.get(i);
            if (counterpart.kind() != tree.kind(tree.parent(node)) && counterparts.standsFor(shape, node)) {
                return i;
            } else if (tree.field(node) != 0
                    ? shape.place().field() == tree.field(node)
                    : ParsedTemplate.kindOf(shape) == tree.kind(node)) {
                return i;
            }
        }
        return -1;
    }
}
