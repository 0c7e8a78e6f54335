package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Dialect;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the node of a template that corresponds to a node of one match, which is the siblings from {@code first} to
 * {@code last}.
 *
 * @param leftOut the nodes of the match that the pattern does not mention
 */
record Counterparts(FlatTree tree, int first, int last, List<Binding> bindings, Set<Integer> leftOut) {
    private static final Set<String> NAMING_FIELDS = Set.of("name", "declarator", "pattern", "left");

    @Nullable
    Branch counterpartOf(int owner, ParsedTemplate template) {
        List<Branch> candidates = template.branchesLike(tree.kind(owner));
        String name = nameOf(owner);
        List<Branch> namesakes = candidates.stream()
                .filter(each -> !name.isEmpty() && name.equals(nameOf(each, template)))
                .toList();
        if (namesakes.size() == 1) {
            return namesakes.get(0);
        } else if (candidates.isEmpty()) {
            return null;
        }
        boolean areRoots = owner == first && first == last && template.isRoot(candidates.get(0));
        return areRoots || (candidates.size() == 1 && countLike(owner) == 1) ? candidates.get(0) : null;
    }

    /**
     * Whether the template moves code away from a part that the pattern leaves out. An {@code else} would no longer be the
     * alternative to code that leaves the first branch, the variables of Go's initializer are not visible outside, and a
     * {@code static} variable would get its first value again and again.
     */
    boolean strandsPart(int owner, Branch counterpart, ParsedTemplate template) {
        String outside = template.text(0, counterpart.place().start()) + " "
                + template.text(counterpart.place().end(), Integer.MAX_VALUE);
        int dependent = leftOut.contains(tree.child(owner, "initializer"))
                ? owner
                : leftOut.contains(tree.lastChild(owner)) ? tree.child(owner, "consequence") : NONE;
        if (dependent != NONE) {
            return !capturesFrom(dependent, outside).isEmpty();
        }
        List<String> storage = tree.grammar.facts.all(TextFact.STORAGE_MODIFIERS);
        return leftOut.stream()
                        .anyMatch(part -> (tree.parent(part) == owner || tree.parent(part) == owner + 1)
                                && storage.contains(tree.text(part)))
                && !capturesFrom(owner, template.textOf(counterpart)).containsAll(capturesFrom(owner, outside));
    }

    /** Returns the metavariables in a part of a template that have captured something within a node. */
    private List<String> capturesFrom(int node, String part) {
        List<String> names = new ArrayList<>();
        for (Metavariable variable : Metavariable.allIn(part, "$", Dialect.GREPH)) {
            Binding bound = Bindings.find(bindings, variable.name(), variable.dollars() == 3);
            if (bound != null && !bound.isEmpty() && bound.first() >= node && bound.first() < tree.after(node)) {
                names.add(variable.name());
            }
        }
        return names;
    }

    /** Whether the template destructures where the code has a name, or the reverse. A left-out type would not fit both. */
    boolean changesDestructuring(int owner, Branch counterpart) {
        for (Shape shape : counterpart.children()) {
            String field = tree.grammar.fieldName(shape.place().field());
            int target = NAMING_FIELDS.contains(field) && !field.equals("declarator") ? tree.child(owner, field) : NONE;
            Binding bound = shape instanceof Shape.Hole hole ? Bindings.find(bindings, hole.name(), false) : null;
            int kind = bound == null || bound.isEmpty() ? ParsedTemplate.kindOf(shape) : tree.kind(bound.first());
            if (target != NONE
                    && tree.grammar.is(Role.PATTERN, kind) != tree.grammar.is(Role.PATTERN, tree.kind(target))) {
                return true;
            }
        }
        return false;
    }

    /**
     * Type arguments belong to one method. They go to the template's call of that method, or to its only call if that is the
     * same one under a new name.
     */
    @Nullable
    Branch sameCall(int call, ParsedTemplate template) {
        var callee = new StringBuilder();
        for (int child = call + 1; tree.nextSibling(child) != NONE; child = tree.nextSibling(child)) {
            callee.append(
                    leftOut.contains(child) || isComment(child)
                            ? ""
                            : tree.span(child).text());
        }
        String old = callee.toString().replaceAll("\\s", "");
        List<Branch> candidates = template.branchesLike(tree.kind(call));
        List<Branch> same = candidates.stream()
                .filter(each -> isSameName(old, calleeOf(each, template)))
                .toList();
        if (same.size() == 1) {
            return same.get(0);
        }
        List<Branch> renamed = candidates.stream()
                .filter(each -> isSameName(qualifierOf(old), qualifierOf(calleeOf(each, template))))
                .toList();
        return renamed.size() == 1 && candidates.size() == countLike(call) ? renamed.get(0) : null;
    }

    private String calleeOf(Branch call, ParsedTemplate template) {
        int arguments = call.children().get(call.children().size() - 1).place().start();
        var callee = new Template(template.text(call.place().start(), arguments), '$', Dialect.GREPH);
        return OsStrings.decode(callee.expand(tree, bindings, first)).replaceAll("\\s", "");
    }

    /** A template may spell out a package that the code imports. */
    private static boolean isSameName(String inCode, String inTemplate) {
        return inTemplate.equals(inCode) || (inCode.contains(".") && inTemplate.endsWith("." + inCode));
    }

    private static String qualifierOf(String callee) {
        return callee.replaceFirst("[\\w$]+$", "");
    }

    @Nullable
    Shape sameAsCore(int wrapper, int core, ParsedTemplate template) {
        String name = nameOf(core);
        if (!name.isEmpty() && tree.start(core) > tree.start(wrapper)) {
            Branch declaration = counterpartOf(core, template);
            return declaration != null && (name.equals(nameOf(declaration, template)) || template.isRoot(declaration))
                    ? declaration
                    : null;
        }
        Leniency leniency = Leniency.of(tree.grammar);
        int kind = tree.kind(tree.parent(wrapper));
        List<Branch> lists = template.branchesLike(kind).stream()
                .filter(list -> list.kind() == kind || leniency.isBrackets(list.kind()) == leniency.isBrackets(kind))
                .toList();
        List<Shape> siblings =
                lists.stream().flatMap(list -> list.children().stream()).toList();
        List<Shape> same = siblings.stream()
                .filter(shape -> standsFor(shape, core)
                        || template.textOf(shape).equals(tree.span(core).text()))
                .toList();
        if (same.isEmpty()
                && lists.size() == 1
                && tree.grammar.fieldName(tree.field(wrapper)).equals("type")
                && tree.start(core) == tree.start(wrapper)
                && tree.parent(wrapper) == first
                && !tree.isNamed(first + 1)) {
            // After "new", the type arguments belong to whichever class is made.
            same = siblings.stream()
                    .filter(shape -> shape.place().field() == tree.field(wrapper)
                            && ParsedTemplate.kindOf(shape) != tree.kind(wrapper))
                    .toList();
        }
        return same.size() == 1 ? same.get(0) : null;
    }

    /** Whether a shape is a metavariable that has captured the same text as a node has. */
    boolean standsFor(Shape shape, int node) {
        Binding bound = shape instanceof Shape.Hole hole ? Bindings.find(bindings, hole.name(), false) : null;
        return bound != null
                && !bound.isEmpty()
                && tree.hasText(bound.first(), tree.source.bytes(), tree.start(node), tree.end(node));
    }

    /** Counts the nodes of an owner's kind that the pattern spells out. */
    int countLike(int owner) {
        Leniency leniency = Leniency.of(tree.grammar);
        int count = 0;
        int node = first;
        while (node < tree.after(last)) {
            boolean isSpelled = !leftOut.contains(node) && !isTaken(node);
            count += isSpelled && leniency.areAlike(tree.kind(node), tree.kind(owner)) ? 1 : 0;
            node = isSpelled ? node + 1 : tree.after(node);
        }
        return count;
    }

    /** Whether a node lies within a capture or what a relation found, where only some further pattern has passed over it. */
    boolean isTaken(int node) {
        for (Binding binding : bindings) {
            boolean isInner =
                    binding.isCapture() || (binding.name().equals(Bindings.RELATED) && binding.first() > first);
            if (isInner && !binding.isEmpty() && binding.first() <= node && node < tree.after(binding.last())) {
                return true;
            }
        }
        return false;
    }

    private String nameOf(int node) {
        for (int child = tree.firstChild(node); child != NONE; child = tree.nextSibling(child)) {
            if (NAMING_FIELDS.contains(tree.grammar.fieldName(tree.field(child)))) {
                String inner = nameOf(child);
                return inner.isEmpty() ? tree.span(child).text() : inner;
            }
        }
        return "";
    }

    private String nameOf(Shape shape, ParsedTemplate template) {
        for (Shape child : shape instanceof Branch branch ? branch.children() : List.<Shape>of()) {
            if (NAMING_FIELDS.contains(tree.grammar.fieldName(child.place().field()))) {
                Binding bound = child instanceof Shape.Hole hole ? Bindings.find(bindings, hole.name(), false) : null;
                boolean isCapture = bound != null && !bound.isEmpty();
                String inner = bound != null && isCapture ? nameOf(bound.first()) : nameOf(child, template);
                String whole =
                        bound != null && isCapture ? tree.span(bound.first()).text() : template.textOf(child);
                return inner.isEmpty() ? whole : inner;
            }
        }
        return "";
    }

    boolean isComment(int node) {
        return tree.grammar.facts.is(Role.COMMENT, tree, node)
                || (tree.isExtra(node) && tree.grammar.isComment(tree.kind(node)));
    }
}
