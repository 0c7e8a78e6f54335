package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.CodeTree.Siblings;
import dev.greph.internal.code.edit.EditLocation.PlacedPart;
import dev.greph.internal.code.edit.Repair.Wrap;
import dev.greph.internal.code.edit.SyntaxErrors.Violation;
import dev.greph.internal.code.edit.TreeSignature.Cut;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Checks the tree of an edited text against the promise of a rewrite: each replacement is one node or a run of statements in
 * its match's place, each capture has the tree and the meaning that it had, and the rest is as it was.
 */
final class EditCheck {
    /** Such a name is a field access in one place and a type or a module in another. */
    private static final Pattern QUALIFIED_NAME = Pattern.compile("\\w++(?:(?:\\.|::)\\w++)++");

    private static final Pattern END_OF_EMBEDDED_CODE = Pattern.compile("(?i)</(script|style)");

    enum FaultKind {
        /** The part is no node of its own, or not the node that it was. */
        REGROUPED,
        /** The replacement is several elements of a list. */
        SPREAD,
        SYNTAX_ERROR,
        /** The grammar accepts the code, but the language's {@link EditRules} do not. */
        BROKEN_RULE,
        FUSED_BEFORE,
        FUSED_AFTER,
        /** A line comment at the part's end swallows what follows. */
        OPEN_COMMENT,
        /** Indentation went into a string. The fault's index is then that of the line break. */
        INDENTED_STRING,
        /** Spacing from the source has come to lie within a token, or ends a statement too early. */
        LAYOUT,
        /** The {@link MeaningCheck} has failed. */
        MEANING
    }

    /**
     * Something wrong with a part of an edit, which is given by its index in {@link PendingEdit#repairs}.
     *
     * @param detail what to tell the user, or the empty string
     */
    record Fault(PendingEdit edit, int index, FaultKind kind, String detail) {}

    /** The nodes that an edit takes out of the old tree and puts into the new; the latter is null for a deletion. */
    private record Exchange(Cut removed, @Nullable Cut added) {}

    final List<Fault> faults = new ArrayList<>();

    /** The first node of the old tree, outside the edits, that is not as it was; or {@link FlatTree#NONE}. */
    final int changedNode;

    private final CodeTree before;
    private final CodeTree after;
    private final SyntaxErrors errorsBefore;
    private final SyntaxErrors errorsAfter;
    private final boolean isEmbedded;

    EditCheck(CodeTree before, EditedText edited, FlatTree editedTree) {
        this.before = before;
        after = new CodeTree(editedTree, before);
        errorsBefore = new SyntaxErrors(before);
        errorsAfter = new SyntaxErrors(after);
        isEmbedded = edited.excerpt.start() > 0;
        List<Cut> removed = new ArrayList<>();
        List<Cut> added = new ArrayList<>();
        if (checkAll(edited.locations, true, removed, added)) {
            edited.excerpt.gaps().forEach(gap -> removed.add(new Cut(gap.fromNode(), gap.toNode(), false)));
            removed.sort(Comparator.comparingInt(Cut::from));
            changedNode =
                    new TreeSignature(before, 0, 0, removed).firstDifference(new TreeSignature(after, 0, 0, added));
        } else {
            changedNode = NONE;
        }
    }

    boolean isSound() {
        return faults.isEmpty() && changedNode == NONE;
    }

    /** Returns how many syntax errors the edited text has. */
    int errorCount() {
        return errorsAfter.within(0, after.tree.size()).size();
    }

    /** Checks some edits and gathers their nodes. Returns false if the text of one is not a run of whole nodes. */
    private boolean checkAll(List<EditLocation> locations, boolean areOutermost, List<Cut> removed, List<Cut> added) {
        boolean complete = true;
        for (EditLocation location : locations) {
            Exchange exchange = check(location, areOutermost);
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

    private void blame(EditLocation location, PlacedPart part, FaultKind kind) {
        faults.add(new Fault(location.edit, part.index, kind, ""));
    }

    private @Nullable Exchange check(EditLocation location, boolean isOutermost) {
        int known = faults.size();
        CodeReplacement target = location.edit.target;
        PlacedPart whole = location.whole;
        if (isEmbedded
                && END_OF_EMBEDDED_CODE
                        .matcher(after.tree.source.text(whole.start, whole.end))
                        .find()) {
            blame(location, whole, FaultKind.SYNTAX_ERROR);
        }
        int literal = target.first() == 0
                ? NONE
                : before.facts.literalAround(before.tree, before.tree.parent(target.first()));
        if (literal != NONE) {
            return checkWithinLiteral(location, literal);
        }
        List<MeaningCheck.MovedCapture> captures = new ArrayList<>();
        location.holes.forEach(hole -> checkHole(location, hole, captures));
        checkSpacings(location);
        checkLineBreaks(location);
        Siblings run = locate(location, whole);
        if (run == null) {
            return null;
        } else if (run.count() != 1
                && (before.isBody(target.first()) || before.rules().mayBeHiddenBody(target.first()))) {
            // A semicolon that stays behind is a body too.
            if (run.count() > 1 || before.tree.end(before.outermost(target.last())) <= location.oldEnd) {
                blame(location, whole, FaultKind.REGROUPED);
            }
        } else if (run.count() != 1 && before.followsMissingToken(target.first())) {
            // It may be the body of a macro that stands for the head of a loop.
            blame(location, whole, FaultKind.REGROUPED);
        } else if (run.count() == 0 && !location.edit.sketch().isBlank() && before.isReturned(target.first())) {
            // A comment cannot stand for a value.
            blame(location, whole, FaultKind.REGROUPED);
        } else if (run.count() > 0 && after.rules().changesSort(moveOf(location, whole, run))) {
            blame(location, whole, FaultKind.REGROUPED);
        } else if (run.isPunctuated() && whole.wrap != Wrap.SPREAD) {
            blame(location, whole, FaultKind.SPREAD);
        }
        if (isOutermost) {
            checkErrors(location, run);
        }
        String change =
                faults.size() > known ? null : new MeaningCheck(before, after, location, run, captures).change();
        if (change != null) {
            faults.add(new Fault(location.edit, whole.index, FaultKind.MEANING, change));
        }
        Cut added = run.count() == 0 ? null : new Cut(run.first(), after.tree.after(run.last()), true);
        return new Exchange(new Cut(location.firstNode, location.afterNode, added != null), added);
    }

    private EditRules.Move moveOf(EditLocation location, PlacedPart part, Siblings run) {
        CodeReplacement target = location.edit.target;
        boolean isLoneCapture =
                location.holes.size() == 1 && location.edit.sketch().strip().length() == 1;
        if (part != location.whole && location.edit.segments.get(part.index) instanceof Segment.Hole hole) {
            return new EditRules.Move(before, hole.first(), !hole.isList(), run, true, part.isWrapped(), isLoneCapture);
        }
        return new EditRules.Move(
                before, target.first(), target.first() == target.last(), run, false, part.isWrapped(), isLoneCapture);
    }

    /** Records a fault if an edit, together with those nested in it, adds a syntax error or breaks a rule of the language. */
    private void checkErrors(EditLocation location, Siblings run) {
        List<Violation> now = errorsAfter.within(run.first(), run.count() == 0 ? NONE : after.tree.after(run.last()));
        errorsAfter.addAbove(
                run.count() == 0 ? after.tree.innermostAt(0, location.newStart) : after.tree.parent(run.first()), now);
        if (now.isEmpty()) {
            return;
        }
        int top = before.outermost(location.edit.target.first());
        List<Violation> earlier = errorsBefore.within(top, Math.max(location.afterNode, location.edit.after()));
        errorsBefore.addAbove(before.tree.parent(top), earlier);
        Map<String, Integer> excused = new HashMap<>();
        earlier.forEach(error -> excused.merge(error.rule(), 1, Integer::sum));
        for (Violation error : now) {
            if (excused.merge(error.rule(), -1, Integer::sum) < 0) {
                // A keyword is taken for a name where the grammar has lost its way, which brackets may mend.
                boolean isCertain = !error.rule().isEmpty() && !error.rule().equals(EditRules.KEYWORD_AS_NAME);
                boolean isOwnBracket = location.whole.isWrapped() && after.is(Role.PARENTHESES, error.node());
                String detail = error.rule().isEmpty() || isOwnBracket
                        ? ""
                        : error.rule() + ", at " + after.quoted(error.node());
                faults.add(new Fault(
                        location.edit,
                        location.whole.index,
                        isCertain ? FaultKind.BROKEN_RULE : FaultKind.SYNTAX_ERROR,
                        detail));
                return;
            }
        }
    }

    private void checkSpacings(EditLocation location) {
        for (EditLocation.PlacedSpacing spacing : location.spacings) {
            // Some grammars count the carriage return after a line comment as part of it.
            int start =
                    spacing.start() + (spacing.start() < spacing.end() && after.bytes[spacing.start()] == '\r' ? 1 : 0);
            int literal = after.literalAt(start);
            int token = literal != NONE ? literal : after.tree.innermostAt(0, start);
            boolean isWithinToken = after.tree.start(token) < start
                    && (literal != NONE || (after.isLeaf(token) && !after.isTrivia(token)));
            if (isWithinToken
                    || isForbiddenBreak(spacing)
                    || (!spacing.mayEndStatement() && after.isBetweenStatements(spacing.end() - 1))) {
                blame(location, location.whole, FaultKind.LAYOUT);
                return;
            }
        }
    }

    private boolean isForbiddenBreak(EditLocation.PlacedSpacing spacing) {
        String text = after.tree.source.text(spacing.start(), spacing.end());
        int next = after.firstCodeFrom(spacing.end());
        return text.contains("\n")
                && !text.stripLeading().startsWith("\\")
                && next < after.bytes.length
                && !after.rules().allowsLineBreakBefore(after.tree.innermostAt(0, next));
    }

    /** An edit to a part of a string or a comment must stay within it. */
    private @Nullable Exchange checkWithinLiteral(EditLocation location, int literal) {
        int now = after.literalAt(location.newStart - (before.tree.start(literal) < location.oldStart ? 1 : 0));
        if (now == NONE || after.tree.end(now) < location.newEnd || after.isComment(now) != before.isComment(literal)) {
            blame(location, location.whole, FaultKind.REGROUPED);
            return null;
        }
        for (int node = now; node < after.tree.after(now); node++) {
            if (after.tree.isError(node)) {
                blame(location, location.whole, FaultKind.SYNTAX_ERROR);
            }
        }
        return new Exchange(
                new Cut(literal, before.tree.after(literal), true), new Cut(now, after.tree.after(now), true));
    }

    private void checkLineBreaks(EditLocation location) {
        if (after.facts.has(Trait.STRINGS_IGNORE_INDENTATION)) {
            return;
        }
        for (int i = 0; i < location.indentedBreaks.size(); i++) {
            int offset = location.indentedBreaks.get(i);
            int literal = offset < 0 ? NONE : after.literalAt(offset);
            if (after.is(Role.STRING, literal)
                    && after.tree.start(literal) >= location.whole.start
                    && after.tree.end(literal) <= location.whole.end) {
                faults.add(new Fault(location.edit, i, FaultKind.INDENTED_STRING, ""));
            }
        }
    }

    /** Returns the nodes of a part with its brackets; or blames it and returns null, if it has none of its own. */
    private @Nullable Siblings locate(EditLocation location, PlacedPart part) {
        if (!checkSeams(location, part)) {
            return null;
        }
        Siblings run = after.runIn(part.outerStart, part.outerEnd);
        if (run == null || (part.isWrapped() && !isOneGroup(run, part))) {
            blame(location, part, FaultKind.REGROUPED);
            return null;
        } else if (run.count() == 1
                && !part.isWrapped()
                && (after.rules().needsParentheses(run.first())
                        || new Precedence(after).needsParentheses(run.first(), run.last()))) {
            blame(location, part, FaultKind.REGROUPED);
        }
        return run;
    }

    /** Whether added brackets only group, and do not make a call, a cast or an object. */
    private boolean isOneGroup(Siblings run, PlacedPart part) {
        if (run.count() != 1 || after.runIn(part.start, part.end) == null) {
            return false;
        }
        return part.wrap == Wrap.PARENTHESES
                ? after.is(Role.PARENTHESES, after.innermost(run.first()))
                        || new Precedence(after).isCalledSign(after.previous(run.first()))
                : after.isBody(run.first()) || after.rules().isRequiredStatement(run.first());
    }

    /** Checks that no token reaches over either end of a part. */
    private boolean checkSeams(EditLocation location, PlacedPart part) {
        int known = faults.size();
        int start = after.skipBlanks(part.start, part.end);
        int end = after.trimBlanks(start, part.end);
        if (start == end) {
            if (part.index == location.edit.whole() && isFusedAt(part.start)) {
                blame(location, part, FaultKind.FUSED_BEFORE);
            }
            return faults.size() == known;
        }
        int comment = after.literalAt(end - 1);
        if (isFusedAt(start)) {
            blame(location, part, FaultKind.FUSED_BEFORE);
        } else if (comment != NONE
                && after.isComment(comment)
                && after.tree.start(comment) >= start
                && after.trimBlanks(end, after.tree.end(comment)) > end) {
            blame(
                    location,
                    part,
                    after.tree.start(comment) == end - 1 ? FaultKind.FUSED_AFTER : FaultKind.OPEN_COMMENT);
        } else if (isFusedAt(end)) {
            blame(location, part, FaultKind.FUSED_AFTER);
        }
        return faults.size() == known;
    }

    private boolean isFusedAt(int offset) {
        if (offset == 0
                || offset >= after.bytes.length
                || CodeTree.isBlank(after.bytes[offset])
                || CodeTree.isBlank(after.bytes[offset - 1])) {
            return false;
        } else if (after.rules().hidesTokenAcross(offset)) {
            return true;
        }
        int token = after.tree.innermostAt(0, offset);
        return after.tree.start(token) < offset
                ? (after.isLeaf(token) && !after.is(Role.PROSE, token)) || after.isComment(token)
                : after.facts
                        .all(TextFact.FUSING_PAIRS)
                        .contains("" + (char) after.bytes[offset - 1] + (char) after.bytes[offset]);
    }

    /** Checks a hole, and adds it to a list if it has nodes of its own. */
    private void checkHole(EditLocation location, PlacedPart part, List<MeaningCheck.MovedCapture> captures) {
        var hole = (Segment.Hole) location.edit.segments.get(part.index);
        if (isText(location, part)) {
            return;
        }
        List<Cut> removed = new ArrayList<>();
        List<Cut> added = new ArrayList<>();
        boolean complete = checkAll(part.nested, false, removed, added);
        if (hole.isEmpty()) {
            checkEmptyHole(location, part);
            return;
        } else if (after.is(Role.TOKENS, after.tree.parent(after.tree.innermostAt(0, part.outerStart)))
                && !before.is(Role.TOKENS, before.tree.parent(hole.first()))) {
            checkMacroArgument(location, part, hole);
            return;
        } else if (locate(location, part) == null || !complete) {
            return;
        }
        Siblings run = after.runIn(part.start, part.end);
        if (run == null
                || !keepsTree(hole, part, run, removed, added)
                || isCutOffByComment(hole, run)
                || (run.count() == 1 && after.rules().changesSort(moveOf(location, part, run)))) {
            blame(location, part, FaultKind.REGROUPED);
        } else if (run.count() > 0) {
            captures.add(new MeaningCheck.MovedCapture(hole, run));
        }
    }

    /** Within a macro there is no tree to ask, so an operation gets parentheses unless it is a whole argument. */
    private void checkMacroArgument(EditLocation location, PlacedPart part, Segment.Hole hole) {
        int captured = before.innermost(hole.first());
        boolean isAtom = part.nested.isEmpty()
                && (before.isLeaf(captured) || before.rules().isAtomInMacro(captured));
        if (checkSeams(location, part) && !isAtom && !part.isWrapped() && !isWholeArgument(part)) {
            blame(location, part, FaultKind.REGROUPED);
        }
    }

    private boolean isWholeArgument(PlacedPart part) {
        int start = after.trimBlanks(0, part.start);
        int end = after.skipBlanks(part.end, after.bytes.length);
        return start > 0
                && end < after.bytes.length
                && "([{,;".indexOf(after.bytes[start - 1]) >= 0
                && ")]},;".indexOf(after.bytes[end]) >= 0;
    }

    /** A list without statements must not leave the template's next statement as a body. */
    private void checkEmptyHole(EditLocation location, PlacedPart part) {
        int next = after.skipBlanks(part.end, location.whole.end);
        if (part.isWrapped()) {
            locate(location, part);
        } else if (next < location.whole.end && !after.isToken(after.tree.innermostAt(0, next), "{;")) {
            int node = after.tree.innermostAt(0, next);
            while (node > 0 && !after.isBody(node) && after.tree.start(after.tree.parent(node)) == next) {
                node = after.tree.parent(node);
            }
            if (after.isBody(node)) {
                blame(location, part, FaultKind.REGROUPED);
            }
        }
    }

    /** Whether the template puts a capture into a string, a comment or a longer name, where it is only text. */
    private boolean isText(EditLocation location, PlacedPart part) {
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
                && start >= location.whole.start
                && end >= part.end
                && end - start > part.end - part.start;
    }

    private boolean keepsTree(Segment.Hole hole, PlacedPart part, Siblings run, List<Cut> removed, List<Cut> added) {
        FlatTree old = before.tree;
        boolean wasText = before.facts.literalAround(old, old.parent(hole.first())) != NONE;
        if (wasText) {
            return true;
        } else if (before.is(Role.TOKENS, old.parent(hole.first()))) {
            // A macro's tokens had no tree to keep. They must now be one node, or whole arguments.
            return run.count() <= 1 || after.is(Role.TOKENS, after.tree.parent(run.first())) || isWholeArgument(part);
        }
        var was = new TreeSignature(before, hole.first(), hole.last(), removed);
        if (run.count() == 0) {
            return was.isEmpty();
        }
        var is = new TreeSignature(after, run.first(), run.last(), added);
        int captured = before.innermost(hole.first());
        if (was.firstDifference(is) == NONE) {
            return true;
        } else if (run.count() == 1
                && part.nested.isEmpty()
                && (before.rules().isMisparsed(captured) || after.rules().isMisparsed(after.innermost(run.first())))) {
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
    private boolean isCutOffByComment(Segment.Hole hole, Siblings run) {
        return run.count() > 0
                && before.isComment(hole.first())
                && !before.isSequence(before.tree.parent(hole.first()))
                && after.isSequence(after.tree.parent(after.outermost(run.first())))
                && after.previous(after.outermost(run.first())) != NONE
                && after.isStatementKeyword(after.kind(after.lastToken(after.previous(after.outermost(run.first())))));
    }
}
