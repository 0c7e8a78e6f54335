package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.internal.code.edit.CodeTree.Run;
import dev.greph.internal.code.edit.Outline.Cut;
import dev.greph.internal.code.edit.Placement.Part;
import dev.greph.internal.code.edit.Repair.Wrap;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Holds the tree of a draft against the promise of a rewrite: each replacement is one node or a run of statements in its
 * match's place, each capture has the tree that it had, and the rest is as it was.
 */
final class Verdict {
    /** Such a name is a field access in one place and a type or a module in another. */
    private static final Pattern QUALIFIED_NAME = Pattern.compile("\\w++(?:(?:\\.|::)\\w++)++");

    private static final Set<String> MACRO_ATOMS = Set.of(
            "call_expression",
            "field_expression",
            "index_expression",
            "scoped_identifier",
            "string_literal",
            "parenthesized_expression");

    private static final Pattern END_OF_EMBEDDED_CODE = Pattern.compile("(?i)</(script|style)");

    enum Kind {
        /** The part is no node of its own, or not the node that it was. */
        REGROUPED,
        /** The replacement is several elements of a list. */
        SPREAD,
        SYNTAX_ERROR,
        FUSED_BEFORE,
        FUSED_AFTER,
        /** A line comment at the part's end swallows what follows. */
        OPEN_COMMENT,
        /** Indentation went into a string. The fault's index is then that of the line break. */
        INDENTED_STRING
    }

    /** Something wrong with a part of an edit, which is given by its index in {@link Splice#repairs}. */
    record Fault(Splice splice, int index, Kind kind) {}

    /** The nodes that an edit takes out of the old tree and puts into the new; the latter is null for a deletion. */
    private record Exchange(Cut removed, @Nullable Cut added) {}

    final List<Fault> faults = new ArrayList<>();

    /** The first node of the old tree, outside the edits, that is not as it was; or {@link FlatTree#NONE}. */
    final int changedNode;

    private final CodeTree before;
    private final CodeTree after;
    private final GrammarGaps gapsBefore;
    private final GrammarGaps gapsAfter;
    private final boolean isEmbedded;

    Verdict(CodeTree before, Draft draft, FlatTree drafted) {
        this.before = before;
        after = new CodeTree(drafted);
        gapsBefore = new GrammarGaps(before);
        gapsAfter = new GrammarGaps(after);
        isEmbedded = draft.excerpt.start() > 0;
        List<Cut> removed = new ArrayList<>();
        List<Cut> added = new ArrayList<>();
        if (checkAll(draft.placements, removed, added)) {
            draft.excerpt.gaps().forEach(gap -> removed.add(new Cut(gap.fromNode(), gap.toNode(), false)));
            removed.sort(Comparator.comparingInt(Cut::from));
            changedNode = new Outline(before, 0, 0, removed).firstDifference(new Outline(after, 0, 0, added));
        } else {
            changedNode = NONE;
        }
    }

    boolean isSound() {
        return faults.isEmpty() && changedNode == NONE;
    }

    /** Returns how many syntax errors the draft has. */
    int errorCount() {
        return new SyntaxErrors(after).countIn(0, after.tree.size());
    }

    /** Checks some edits and gathers their nodes. Returns false if one of them has no nodes of its own. */
    private boolean checkAll(List<Placement> placements, List<Cut> removed, List<Cut> added) {
        boolean complete = true;
        for (Placement placement : placements) {
            Exchange exchange = check(placement);
            if (exchange == null) {
                complete = false;
            } else {
                removed.add(exchange.removed);
                if (exchange.added != null) {
                    added.add(exchange.added);
                }
            }
        }
        return complete;
    }

    private void blame(Placement placement, Part part, Kind kind) {
        faults.add(new Fault(placement.splice, part.index, kind));
    }

    private @Nullable Exchange check(Placement placement) {
        Target target = placement.splice.target;
        Part whole = placement.whole;
        if (isEmbedded
                && END_OF_EMBEDDED_CODE
                        .matcher(after.tree.source.text(whole.start, whole.end))
                        .find()) {
            blame(placement, whole, Kind.SYNTAX_ERROR);
        }
        int literal = target.first() == 0
                ? NONE
                : before.facts.literalAround(before.tree, before.tree.parent(target.first()));
        if (literal != NONE) {
            return checkWithinLiteral(placement, literal);
        }
        placement.holes.forEach(hole -> checkHole(placement, hole));
        checkLineBreaks(placement);
        Run run = locate(placement, whole);
        if (run == null) {
            return null;
        } else if (run.count() != 1
                && (before.isBody(target.first()) || new Directives(before).mayBeBody(target.first()))) {
            // A semicolon that stays behind is a body too.
            if (run.count() > 1 || before.tree.end(before.outermost(target.last())) == placement.oldEnd) {
                blame(placement, whole, Kind.REGROUPED);
            }
        } else if (run.count() != 1 && before.followsMissingToken(target.first())) {
            // It may be the body of a macro that stands for the head of a loop.
            blame(placement, whole, Kind.REGROUPED);
        } else if (run.count() == 0 && !placement.splice.sketch().isBlank() && before.isReturned(target.first())) {
            // A comment cannot stand for a value.
            blame(placement, whole, Kind.REGROUPED);
        } else if (gapsAfter.becomesWithItems(run, before, placement.splice)) {
            blame(placement, whole, Kind.REGROUPED);
        } else if (run.isPunctuated() && whole.wrap != Wrap.SPREAD) {
            blame(placement, whole, Kind.SPREAD);
        } else if (run.count() == 1
                && !whole.isWrapped()
                && (gapsAfter.changesSort(run.first(), before, target)
                        || gapsAfter.becomesMethod(run.first(), before, target.first()))) {
            blame(placement, whole, Kind.REGROUPED);
        }
        Cut added = run.count() == 0 ? null : new Cut(run.first(), after.tree.after(run.last()), true);
        int defects = added == null ? 0 : new SyntaxErrors(after).countIn(added.from(), added.to());
        if (defects > 0
                && defects > new SyntaxErrors(before).countIn(before.outermost(target.first()), placement.afterNode)) {
            blame(placement, whole, Kind.SYNTAX_ERROR);
        }
        return new Exchange(new Cut(placement.firstNode, placement.afterNode, added != null), added);
    }

    /** An edit to a part of a string or a comment must stay within it. */
    private @Nullable Exchange checkWithinLiteral(Placement placement, int literal) {
        int now = after.literalAt(placement.newStart - (before.tree.start(literal) < placement.oldStart ? 1 : 0));
        if (now == NONE
                || after.tree.end(now) < placement.newEnd
                || after.isComment(now) != before.isComment(literal)) {
            blame(placement, placement.whole, Kind.REGROUPED);
            return null;
        }
        for (int node = now; node < after.tree.after(now); node++) {
            if (after.isError(node)) {
                blame(placement, placement.whole, Kind.SYNTAX_ERROR);
            }
        }
        return new Exchange(
                new Cut(literal, before.tree.after(literal), true), new Cut(now, after.tree.after(now), true));
    }

    private void checkLineBreaks(Placement placement) {
        // Java strips a text block's common indentation, so indenting all its lines leaves its value alone.
        for (int i = 0; i < placement.indentedBreaks.size() && after.tree.grammar.language != Language.JAVA; i++) {
            int offset = placement.indentedBreaks.get(i);
            int literal = offset < 0 ? NONE : after.literalAt(offset);
            if (after.is(Role.STRING, literal)
                    && after.tree.start(literal) >= placement.whole.start
                    && after.tree.end(literal) <= placement.whole.end
                    && after.tree.grammar.language != Language.YAML) {
                faults.add(new Fault(placement.splice, i, Kind.INDENTED_STRING));
            }
        }
    }

    /** Returns the nodes of a part with its brackets; or blames it and returns null, if it has none of its own. */
    private @Nullable Run locate(Placement placement, Part part) {
        if (!checkSeams(placement, part)) {
            return null;
        }
        Run run = after.runIn(part.outerStart, part.outerEnd);
        if (run == null || (part.isWrapped() && !isOneGroup(run, part))) {
            blame(placement, part, Kind.REGROUPED);
            return null;
        } else if (run.count() == 1
                && !part.isWrapped()
                && (gapsAfter.needsParentheses(run.first())
                        || new OperatorChains(after).isTornApart(run.first(), run.last()))) {
            blame(placement, part, Kind.REGROUPED);
        }
        return run;
    }

    /** Whether added brackets only group, and do not make a call, a cast or an object. */
    private boolean isOneGroup(Run run, Part part) {
        if (run.count() != 1 || after.runIn(part.start, part.end) == null) {
            return false;
        }
        return part.wrap == Wrap.PARENTHESES
                ? after.is(Role.PARENTHESES, after.innermost(run.first()))
                        || new OperatorChains(after).isCalledSign(after.previous(run.first()))
                : after.isBody(run.first()) || after.isAllOfLastCase(run.first());
    }

    /** Checks that no token reaches over either end of a part. */
    private boolean checkSeams(Placement placement, Part part) {
        int known = faults.size();
        int start = after.skipBlanks(part.start, part.end);
        int end = after.trimBlanks(start, part.end);
        if (start == end) {
            if (part.index == placement.splice.whole() && isFusedAt(part.start)) {
                blame(placement, part, Kind.FUSED_BEFORE);
            }
            return faults.size() == known;
        }
        int comment = after.literalAt(end - 1);
        if (isFusedAt(start)) {
            blame(placement, part, Kind.FUSED_BEFORE);
        } else if (comment != NONE
                && after.isComment(comment)
                && after.tree.start(comment) >= start
                && after.trimBlanks(end, after.tree.end(comment)) > end) {
            blame(placement, part, after.tree.start(comment) == end - 1 ? Kind.FUSED_AFTER : Kind.OPEN_COMMENT);
        } else if (isFusedAt(end)) {
            blame(placement, part, Kind.FUSED_AFTER);
        }
        return faults.size() == known;
    }

    private boolean isFusedAt(int offset) {
        if (offset == 0
                || offset >= after.bytes.length
                || CodeTree.isBlank(after.bytes[offset])
                || CodeTree.isBlank(after.bytes[offset - 1])) {
            return false;
        } else if (gapsAfter.hidesTokenAcross(offset)) {
            return true;
        }
        int token = after.tree.innermostAt(0, offset);
        return after.tree.start(token) < offset
                ? (after.isLeaf(token) && !after.is(Role.PROSE, token)) || after.isComment(token)
                : after.facts
                        .all(TextFact.FUSING_PAIRS)
                        .contains("" + (char) after.bytes[offset - 1] + (char) after.bytes[offset]);
    }

    private void checkHole(Placement placement, Part part) {
        var hole = (Piece.Hole) placement.splice.pieces.get(part.index);
        if (isText(placement, part)) {
            return;
        }
        List<Cut> removed = new ArrayList<>();
        List<Cut> added = new ArrayList<>();
        boolean complete = checkAll(part.nested, removed, added);
        if (hole.isEmpty()) {
            checkEmptyHole(placement, part);
            return;
        } else if (after.is(Role.TOKENS, after.tree.parent(after.tree.innermostAt(0, part.outerStart)))
                && !before.is(Role.TOKENS, before.tree.parent(hole.first()))) {
            checkMacroArgument(placement, part, hole);
            return;
        } else if (locate(placement, part) == null || !complete) {
            return;
        }
        Run run = after.runIn(part.start, part.end);
        if (run == null
                || !keepsTree(hole, part, run, removed, added)
                || isCutOffByComment(hole, run)
                || (run.count() == 1 && gapsAfter.becomesMethod(run.first(), before, hole.first()))) {
            blame(placement, part, Kind.REGROUPED);
        }
    }

    /** Within a macro there is no tree to ask, so an operation gets parentheses unless it is a whole argument. */
    private void checkMacroArgument(Placement placement, Part part, Piece.Hole hole) {
        int captured = before.innermost(hole.first());
        boolean isAtom =
                part.nested.isEmpty() && (before.isLeaf(captured) || MACRO_ATOMS.contains(before.kind(captured)));
        if (checkSeams(placement, part) && !isAtom && !part.isWrapped() && !isWholeArgument(part)) {
            blame(placement, part, Kind.REGROUPED);
        }
    }

    private boolean isWholeArgument(Part part) {
        int start = after.trimBlanks(0, part.start);
        int end = after.skipBlanks(part.end, after.bytes.length);
        return start > 0
                && end < after.bytes.length
                && "([{,;".indexOf(after.bytes[start - 1]) >= 0
                && ")]},;".indexOf(after.bytes[end]) >= 0;
    }

    /** A list without statements must not leave the template's next statement as a body. */
    private void checkEmptyHole(Placement placement, Part part) {
        int next = after.skipBlanks(part.end, placement.whole.end);
        if (part.isWrapped()) {
            locate(placement, part);
        } else if (next < placement.whole.end && !after.isToken(after.tree.innermostAt(0, next), "{;")) {
            int node = after.tree.innermostAt(0, next);
            while (node > 0 && !after.isBody(node) && after.tree.start(after.tree.parent(node)) == next) {
                node = after.tree.parent(node);
            }
            if (after.isBody(node)) {
                blame(placement, part, Kind.REGROUPED);
            }
        }
    }

    /** Whether the template puts a capture into a string, a comment or a longer name, where it is only text. */
    private boolean isText(Placement placement, Part part) {
        if (part.isWrapped() || part.start == part.end) {
            return false;
        }
        int token = after.literalAt(part.start);
        if (token == NONE || after.tree.start(token) == part.start) {
            token = after.tree.innermostAt(0, part.start);
            if (!after.isLeaf(token) || !after.tree.isNamed(token) || after.isComment(token)) {
                return false;
            }
        }
        int start = after.tree.start(token);
        int end = after.tree.end(token);
        boolean opensComment = after.isComment(token) && start == part.start - 1 && after.bytes[start] == '/';
        boolean escapesBrace =
                after.bytes[part.start] == '{' && start < part.start && after.bytes[part.start - 1] == '{';
        return !opensComment
                && !escapesBrace
                && start >= placement.whole.start
                && end >= part.end
                && end - start > part.end - part.start;
    }

    private boolean keepsTree(Piece.Hole hole, Part part, Run run, List<Cut> removed, List<Cut> added) {
        FlatTree old = before.tree;
        boolean wasText = before.facts.literalAround(old, old.parent(hole.first())) != NONE;
        if (wasText) {
            return true;
        } else if (before.is(Role.TOKENS, old.parent(hole.first()))) {
            // A macro's tokens had no tree to keep. They must now be one node, or whole arguments.
            return run.count() <= 1 || after.is(Role.TOKENS, after.tree.parent(run.first())) || isWholeArgument(part);
        }
        var was = new Outline(before, hole.first(), hole.last(), removed);
        if (run.count() == 0) {
            return was.isEmpty();
        }
        var is = new Outline(after, run.first(), run.last(), added);
        int captured = before.innermost(hole.first());
        if (was.firstDifference(is) == NONE) {
            return true;
        } else if (run.count() == 1
                && part.nested.isEmpty()
                && (gapsBefore.isProductReadAsPointer(captured)
                        || gapsAfter.isProductReadAsPointer(after.innermost(run.first())))) {
            return true;
        } else if (hole.first() != hole.last()) {
            // The elements may now be all of a list that has no brackets.
            return is.encloses(was);
        } else if (before.is(Role.SEQUENCE, captured) || (before.is(Role.BARE_TUPLE, captured) && part.isWrapped())) {
            return was.encloses(is);
        }
        return run.count() == 1
                && QUALIFIED_NAME.matcher(old.span(hole.first()).text()).matches();
    }

    /** After {@code return} and its like, the line break that ends a captured comment also ends the statement. */
    private boolean isCutOffByComment(Piece.Hole hole, Run run) {
        return run.count() > 0
                && before.isComment(hole.first())
                && !before.isSequence(before.tree.parent(hole.first()))
                && after.isSequence(after.tree.parent(after.outermost(run.first())))
                && after.previous(after.outermost(run.first())) != NONE
                && after.facts
                        .all(TextFact.STATEMENT_KEYWORDS)
                        .contains(after.kind(after.lastToken(after.previous(after.outermost(run.first())))));
    }
}
