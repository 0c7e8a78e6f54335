package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.CodeTree.Siblings;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ways in which one well-formed edit changes the meaning of code that it only moves or stands beside. The user
 * has not seen that code when writing the template, so none of these changes can be intended.
 */
final class MeaningCheck {
    private static final List<String> SCOPED_WORDS = List.of("return", "break", "continue", "this", "arguments");

    /** A name in one of these fields is that of a member or an argument, and refers to no variable. */
    private static final Set<String> LABEL_FIELDS = Set.of("name", "key", "field", "property", "attribute", "method");

    private final CodeTree before;
    private final CodeTree after;
    private final EditLocation location;
    private final CodeReplacement match;
    private final Siblings whole;
    private final List<MovedCapture> captures;

    /** A hole, and the nodes that it fills in the new tree. */
    record MovedCapture(Segment.Hole hole, Siblings run) {}

    MeaningCheck(CodeTree before, CodeTree after, EditLocation location, Siblings whole, List<MovedCapture> captures) {
        this.before = before;
        this.after = after;
        this.location = location;
        this.whole = whole;
        this.captures = captures;
        match = location.edit.target;
    }

    /** Returns what changes, in words that name the code; or null if nothing does. */
    @Nullable
    String change() {
        int lambda = trailingLambda();
        if (lambda != NONE && !isSameCall()) {
            return before.quoted(lambda) + " would no longer be an argument of the same call";
        }
        String change = newPrologue();
        change = change != null ? change : changedNeighbour();
        change = change != null ? change : new MovedText(before, after).change(location);
        if (change != null || whole.count() == 0) {
            return change;
        } else if (before.isOptionalChain(before.innermost(match.first()))
                && isContinued(before, match.first())
                && !after.isOptionalChain(after.innermost(whole.first()))) {
            return cutChain(match.first());
        }
        for (MovedCapture capture : captures) {
            change = changeOf(capture);
            if (change != null) {
                return change;
            }
        }
        return captures.isEmpty() ? null : capturedName();
    }

    private @Nullable String changeOf(MovedCapture capture) {
        int old = capture.hole.first();
        int wasPrologue = before.rules().prologueAt(before.tree.start(firstCode(before, old)));
        int isPrologue = after.rules().prologueAt(after.tree.start(capture.run.first()));
        if ((wasPrologue == NONE) != (isPrologue == NONE)) {
            return wasPrologue == NONE
                    ? becomesPrologue(isPrologue)
                    : before.quoted(wasPrologue) + " would no longer be a docstring or a directive";
        } else if (leavesShortCircuit(old, capture.run.first())) {
            return cutChain(old);
        } else if (old == capture.hole.last()
                && before.is(Role.ARGUMENT_FORM, before.innermost(old))
                && !after.is(Role.ARGUMENT_FORM, after.innermost(capture.run.first()))) {
            return before.quoted(old) + " would no longer be an argument";
        }
        for (String word : SCOPED_WORDS) {
            if (hasOwner(before, old, match.first(), word) != hasOwner(after, capture.run.first(), whole.first(), word)
                    && usesFreely(capture.hole, word)) {
                return "`" + word + "` in " + before.quoted(old, capture.hole.last())
                        + " would refer to something else";
            }
        }
        return null;
    }

    private static int firstCode(CodeTree code, int node) {
        return code.isComment(node) && code.next(node) != NONE ? code.next(node) : node;
    }

    // Attributes and other neighbours that rely on there being one node.

    /** Returns what deleting a node, or making several of it, does to an attribute before it or a constant after it. */
    private @Nullable String changedNeighbour() {
        int old = before.outermost(match.last());
        int now = whole.first();
        int count = whole.count();
        for (; count > 0 && after.is(Role.PREFIX_OF_NEXT, now); count--) {
            now = after.next(now);
        }
        if (count == 1 || before.is(Role.PREFIX_OF_NEXT, old) || before.isComment(old)) {
            return null;
        }
        int prefix = before.previous(before.outermost(match.first()));
        if (before.is(Role.PREFIX_OF_NEXT, prefix)) {
            String name = declaredName(before, old);
            return count > 1 && !name.isEmpty() && name.equals(declaredName(after, now))
                    ? null
                    : before.quoted(prefix) + " would apply to other code";
        }
        int dependent = before.rules().laterDependentOf(old);
        return dependent == NONE ? null : before.quoted(dependent) + " would get another value";
    }

    /** Returns the first name that a node declares outside any block, or the empty string. */
    private static String declaredName(CodeTree code, int top) {
        for (int node = top; node < code.tree.after(top) && !code.isSequence(node); node++) {
            if (code.tree.fieldName(node).equals("name") || code.rules().isBinding(node)) {
                return code.tree.text(node);
            }
        }
        return "";
    }

    // Lambdas after a call's parentheses.

    /** Returns the lambda that is the matched call's last argument, if the grammar has put it outside that call. */
    private int trailingLambda() {
        int call = match.first();
        if (call != match.last()
                || call == 0
                || before.tree.parent(call) != call - 1
                || !before.is(Role.CALL, call)
                || !before.is(Role.CALL, call - 1)) {
            return NONE;
        }
        int suffix = before.next(call);
        return suffix != NONE && before.facts.is(Role.TRAILING_LAMBDA, before.tree, suffix + 1) ? suffix + 1 : NONE;
    }

    /** Whether the replacement is a call, and no other call in it has taken the old one's arguments. */
    private boolean isSameCall() {
        if (whole.count() != 1 || !after.is(Role.CALL, after.innermost(whole.first()))) {
            return false;
        }
        int call = after.innermost(whole.first());
        int arguments = before.tree.after(match.first() + 1);
        for (MovedCapture capture : captures) {
            if (capture.hole.first() >= arguments
                    && callsAround(after, capture.run.first(), call)
                            > callsAround(before, capture.hole.first(), match.first())) {
                return false;
            }
        }
        return true;
    }

    /** Counts the calls that lie around a node and within {@code top}. */
    private static int callsAround(CodeTree code, int node, int top) {
        int count = 0;
        for (int around = code.tree.parent(node); around > top; around = code.tree.parent(around)) {
            count += code.is(Role.CALL, around) ? 1 : 0;
        }
        return count;
    }

    // Docstrings and directives.

    /** Looks at an expression that has become a string, and at the statement that moves up after a deletion. */
    private @Nullable String newPrologue() {
        if (whole.count() > 0 && !before.isSequence(before.tree.parent(match.first()))) {
            int prologue = after.rules().prologueAt(after.tree.start(whole.first()));
            return prologue != NONE && before.rules().prologueAt(match.start()) == NONE
                    ? becomesPrologue(prologue)
                    : null;
        }
        int next = whole.count() > 0 ? NONE : before.next(before.outermost(match.last()));
        int prologue = next == NONE ? NONE : after.rules().prologueAt(after.firstCodeFrom(location.newEnd));
        return prologue != NONE && before.rules().prologueAt(before.tree.start(next)) == NONE
                ? becomesPrologue(prologue)
                : null;
    }

    private String becomesPrologue(int statement) {
        return after.quoted(statement) + " would become a docstring or a directive";
    }

    // Optional chains.

    /** Whether a node is followed by a link that relies on being skipped, since it is not optional itself. */
    private static boolean isContinued(CodeTree code, int node) {
        return isBaseOfAccess(code, node) && !code.hasOptionalLink(node - 1);
    }

    private static boolean isBaseOfAccess(CodeTree code, int node) {
        return node > 0 && code.tree.parent(node) == node - 1 && code.is(Role.ACCESS, node - 1);
    }

    /**
     * If the pattern continued a captured optional chain, the template must continue it too, and must do the same with the
     * chain's result. Otherwise new code would meet the null that the old code never saw.
     */
    private boolean leavesShortCircuit(int old, int now) {
        if (old == match.first() || !isContinued(before, old) || !before.isOptionalChain(before.innermost(old))) {
            return false;
        }
        return !isBaseOfAccess(after, now)
                || now <= whole.first()
                || !textAroundChain(before, old, match.start(), match.end())
                        .equals(textAroundChain(after, now, location.whole.start, location.whole.end));
    }

    private static String textAroundChain(CodeTree code, int base, int start, int end) {
        int top = base;
        while (isBaseOfAccess(code, top) && code.tree.end(top - 1) <= end) {
            top--;
        }
        FlatTree tree = code.tree;
        return (tree.source.text(start, tree.start(top)) + "…" + tree.source.text(tree.end(top), end))
                .replaceAll("\\s", "");
    }

    private String cutChain(int chain) {
        return "the optional chain " + before.quoted(chain) + " would no longer skip the code after it";
    }

    // Words such as return and this.

    /** Whether a construct that a word refers to lies around a node, within the code that starts at {@code first}. */
    private static boolean hasOwner(CodeTree code, int node, int first, String word) {
        for (int around = code.tree.parent(node); around >= first; around = code.tree.parent(around)) {
            if (code.rules().owns(around, word)) {
                return true;
            }
        }
        return false;
    }

    private boolean usesFreely(Segment.Hole hole, String word) {
        EditRules rules = before.rules();
        for (int node = hole.first(); node < before.tree.after(hole.last()); ) {
            if (rules.scopedWord(node).equals(word)) {
                return true;
            }
            node = rules.owns(node, word) ? before.tree.after(node) : node + 1;
        }
        return false;
    }

    // Names that the template declares.

    private @Nullable String capturedName() {
        int next = 0;
        for (int node = whole.first(); node < after.tree.after(whole.last()); node++) {
            if (next < captures.size() && node == captures.get(next).run.first()) {
                node = after.tree.after(captures.get(next++).run.last()) - 1;
            } else if (after.rules().isBinding(node) && !isInPattern(after.tree.text(node))) {
                for (MovedCapture capture : captures) {
                    if (isInScopeOf(node, capture.run.first()) && refersTo(after.tree.text(node), capture.run)) {
                        return "the template's " + after.quoted(node) + " would hide the one that "
                                + before.quoted(capture.hole.first(), capture.hole.last()) + " uses";
                    }
                }
            }
        }
        return null;
    }

    /** A name that the match has outside its captures was known to whoever wrote the template. */
    private boolean isInPattern(String name) {
        for (int node = match.first(); node < match.after(); node++) {
            for (MovedCapture capture : captures) {
                if (node == capture.hole.first()) {
                    node = before.tree.after(capture.hole.last()) - 1;
                }
            }
            if (before.rules().isBinding(node) && before.tree.text(node).equals(name) && !isCaptured(node)) {
                return true;
            }
        }
        return false;
    }

    private boolean isCaptured(int node) {
        return captures.stream()
                .anyMatch(capture -> capture.hole.first() <= node && node < before.tree.after(capture.hole.last()));
    }

    private boolean isInScopeOf(int name, int node) {
        FlatTree tree = after.tree;
        int scope = after.rules().scopes.scopeOf(name);
        int around = node;
        for (; around > scope; around = tree.parent(around)) {
            int parent = tree.parent(around);
            if (after.is(Role.BEFORE_BINDING, around) && parent < name && name < tree.after(parent)) {
                return false;
            }
        }
        return around == scope;
    }

    private boolean refersTo(String name, Siblings run) {
        FlatTree tree = after.tree;
        for (int node = run.first(); node < tree.after(run.last()); ) {
            if (after.isLeaf(node)
                    && tree.isNamed(node)
                    && after.tree.text(node).equals(name)
                    && isVariable(node)) {
                return true;
            }
            boolean hidesName = after.is(Role.SCOPE, node)
                    && !after.rules().scopes.declarationsIn(node, name).isEmpty();
            node = hidesName ? tree.after(node) : node + 1;
        }
        return false;
    }

    private boolean isVariable(int leaf) {
        int start = after.tree.start(leaf);
        boolean isMember = start > 1 && after.bytes[start - 1] == '.' && after.bytes[start - 2] != '.';
        return !isMember
                && !LABEL_FIELDS.contains(after.tree.fieldName(leaf))
                && after.facts.literalAround(after.tree, leaf) == NONE;
    }
}
