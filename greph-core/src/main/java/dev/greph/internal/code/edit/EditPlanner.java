package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.ParseLimitException;
import dev.greph.code.SourceText;
import dev.greph.internal.code.edit.CodeReplacement.LayoutSource;
import dev.greph.internal.code.edit.EditCheck.Fault;
import dev.greph.internal.code.edit.EditCheck.FaultKind;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.rewrite.Skip.Reason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out the edits in one tree. It splices them all and parses the result, which usually settles the matter. An edit
 * that fails is then repaired alone, in a small excerpt, and the whole is checked again. What is returned has always
 * passed a check of the whole.
 */
final class EditPlanner {
    private static final int MAX_NESTING = 500;

    /** Nested edits whose template repeats a capture multiply, and would soon fill the memory. */
    private static final int MAX_COPIES = 1024;

    /** Edits that are sound alone but not together are rare. After so many checks, the rest are skipped. */
    private static final int MAX_ROUNDS = 12;

    /** In a tree with more edits, the repairs of one are a first guess for those with the same context. */
    private static final int MANY_EDITS = 64;

    /**
     * Once so many edits with the same context have added syntax errors beyond repair, and none was made, no repairs are
     * sought for others that add one. Text with errors parses slowly.
     */
    private static final int ENOUGH_ERRORS = 8;

    /** How many times the whole text may be parsed for edits whose excerpts do not parse as the whole does. */
    private static final int WHOLE_PARSES = 40;

    private static final int WHOLE_PARSE_BYTES = 1 << 20;

    /** Every target, the outer before the inner. */
    final List<PendingEdit> all = new ArrayList<>();

    private final List<PendingEdit> outermost = new ArrayList<>();
    private final CodeTree code;
    private final LineIndents indents;
    private final Excerpt whole;
    private final TreeParser parser;
    private final boolean forced;
    private final Map<List<Object>, List<Repair>> guesses = new HashMap<>();
    private final Map<List<Object>, Integer> errorsByContext = new HashMap<>();
    private long wholeBytesLeft;

    EditPlanner(FlatTree tree, List<CodeReplacement> targets, boolean forced, TreeParser parser) {
        this.parser = parser;
        this.forced = forced;
        code = new CodeTree(tree, null);
        indents = new LineIndents(tree.source);
        whole = Excerpt.whole(code);
        wholeBytesLeft = WHOLE_PARSE_BYTES + (long) WHOLE_PARSES * whole.length();
        for (CodeReplacement target : targets) {
            all.add(forced ? new PendingEdit(target, target.segments()) : prepare(withStatementIfDeleted(target)));
        }
        all.sort(Comparator.<PendingEdit>comparingInt(edit -> edit.target.first())
                .thenComparingInt(edit -> -edit.after()));
        nest();
    }

    /** Deleting the expression of a statement deletes the statement, and leaves no lone semicolon. */
    private CodeReplacement withStatementIfDeleted(CodeReplacement target) {
        int statement = code.outermost(target.first());
        boolean isWidened = target.first() == target.last()
                && statement > 0
                && PendingEdit.sketch(target.segments()).isEmpty()
                && !code.isComment(target.first())
                && code.tree.start(statement) == target.start()
                && code.tree.end(statement) == target.end() + 1
                && (code.isBody(statement) || !code.is(Role.LOOP, code.tree.parent(statement)));
        return isWidened
                ? new CodeReplacement(
                        code.tree,
                        statement,
                        statement,
                        target.segments(),
                        target.bindings(),
                        target.dropped(),
                        target.layout())
                : target;
    }

    /** Gives an edit the source's layout, or refuses it for what can be seen without making it. */
    private PendingEdit prepare(CodeReplacement target) {
        var edit = new PendingEdit(target, ListCommas.tidied(code, target.segments()));
        if (target.dropped() != NONE) {
            edit.refuse(target.reasonForLoss(), code.quoted(target.dropped()));
        } else if (isMisread(edit)) {
            edit.refuse(Reason.MISREAD, surroundingsOf(edit));
        } else if (target.layout() != LayoutSource.TEMPLATE) {
            keepLayout(edit);
        }
        return edit;
    }

    private void keepLayout(PendingEdit edit) {
        CodeReplacement target = edit.target;
        Set<Integer> comments = KeptLayout.commentsOutsideHoles(code, target, edit.segments);
        if (edit.sketch().isBlank() || code.facts.literalAround(code.tree, target.first()) != NONE) {
            if (!comments.isEmpty()) {
                edit.refuse(
                        target.reasonForLoss(), code.quoted(comments.iterator().next()));
            } else if (code.tree.isMacroBody()) {
                edit.refuse(Reason.IN_MACRO, code.quoted(target.first(), target.last()));
            }
            return;
        }
        List<Segment> segments = OptionalBraces.restore(
                code, target, ListCommas.tidied(code, ListCommas.trimmed(code, target.segments())));
        var layout = new KeptLayout(code, indents, target, segments);
        boolean reformats = target.layout() == LayoutSource.SOURCE_UNLESS_SAME_TOKENS && layout.hasSameTokens();
        if (code.tree.isMacroBody() && !layout.onlyRenames()) {
            edit.refuse(Reason.IN_MACRO, code.quoted(target.first(), target.last()));
        } else if (layout.lostComment() != NONE && !comments.isEmpty()) {
            edit.refuse(target.reasonForLoss(), code.quoted(layout.lostComment()));
        } else if (layout.lostComment() == NONE && !(reformats && comments.isEmpty())) {
            edit.keepLayout(layout.segments(), comments.isEmpty());
        }
    }

    private void nest() {
        Deque<PendingEdit> open = new ArrayDeque<>();
        for (PendingEdit edit : all) {
            while (!open.isEmpty() && open.getLast().after() <= edit.target.first()) {
                open.removeLast();
            }
            PendingEdit outer = open.peekLast();
            edit.copies = outer == null ? 1 : outer.copies * Math.max(1, holesAround(edit, outer));
            if (edit.skip != null) {
                continue;
            }
            if (outer != null
                    && (edit.after() > outer.after()
                            || (edit.after() == outer.after() && edit.target.first() == outer.target.first()))) {
                edit.refuse(Reason.OVERLAPS, code.quoted(outer.target.first(), outer.target.last()));
            } else if (open.size() > MAX_NESTING) {
                throw new ParseLimitException("matches are nested more than " + MAX_NESTING + " deep");
            } else if (edit.copies > MAX_COPIES) {
                edit.refuse(Reason.LIMIT, "the edits around it would copy it more than " + MAX_COPIES + " times");
            } else {
                (outer == null ? outermost : outer.nested).add(edit);
                open.addLast(edit);
            }
        }
    }

    private static long holesAround(PendingEdit edit, PendingEdit outer) {
        return outer.segments.stream()
                .filter(segment -> segment instanceof Segment.Hole hole
                        && !hole.isEmpty()
                        && hole.first() <= edit.target.first()
                        && edit.after() <= edit.target.tree().after(hole.last()))
                .count();
    }

    /** Whether the match or a capture is a node only because the grammar groups its operators wrongly. */
    private boolean isMisread(PendingEdit edit) {
        var precedence = new Precedence(code);
        boolean torn = precedence.isTornApart(edit.target.first(), edit.target.last());
        for (Segment segment : edit.segments) {
            torn |= segment instanceof Segment.Hole hole && precedence.isTornApart(hole.first(), hole.last());
        }
        return torn;
    }

    /** Returns the text with all the edits that can be trusted. The others get a {@link PendingEdit#skip}. */
    EditedText plan() {
        if (!forced
                && !code.tree.isMacroBody()
                && outermost.size() > MANY_EDITS
                && outermost.get(0).nested.isEmpty()) {
            // A text with thousands of syntax errors parses slowly, so one edit goes ahead as a sample.
            settle(outermost.get(0), false);
            if (outermost.get(0).skip != null) {
                outermost.forEach(edit -> settle(edit, true));
            }
        }
        for (int round = 0; ; round++) {
            var edited = new EditedText(code, indents, whole, PendingEdit.live(outermost), forced);
            if (forced || edited.locations.isEmpty() || code.tree.isMacroBody()) {
                return edited;
            }
            EditCheck check = judge(edited);
            if (check.isSound()) {
                return edited;
            }
            List<PendingEdit> blamed =
                    check.faults.stream().map(Fault::edit).distinct().toList();
            boolean mayGuess = round == 0;
            if (round >= MAX_ROUNDS) {
                all.stream()
                        .filter(edit -> edit.skip == null)
                        .forEach(edit -> edit.refuse(
                                Reason.LIMIT, "the file's edits still conflict after " + MAX_ROUNDS + " checks"));
            } else if (round < 2 && blamed.stream().anyMatch(EditPlanner::isOpen)) {
                blamed.forEach(edit -> settle(edit, mayGuess));
            } else if (all.stream().anyMatch(EditPlanner::isOpen)) {
                outermost.forEach(edit -> settle(edit, mayGuess));
            } else if (blamed.isEmpty()) {
                refuse(nearest(edited, code.tree.start(check.changedNode)), null, false);
            } else {
                // These are sound in their excerpts, which leave out such things as a second declaration of a name.
                check.faults.forEach(fault -> refuse(
                        fault.edit(),
                        fault,
                        fault.kind() == FaultKind.SYNTAX_ERROR || fault.kind() == FaultKind.BROKEN_RULE));
            }
        }
    }

    private static boolean isOpen(PendingEdit edit) {
        return edit.skip == null && !edit.isSettled;
    }

    private void refuse(PendingEdit edit, @Nullable Fault fault, boolean addsError) {
        if (fault != null && !fault.detail().isEmpty()) {
            edit.refuse(
                    fault.kind() == FaultKind.MEANING ? Reason.CHANGES_MEANING : Reason.SYNTAX_ERROR, fault.detail());
        } else {
            edit.refuse(addsError ? Reason.SYNTAX_ERROR : Reason.REGROUPS_CODE, surroundingsOf(edit));
        }
    }

    /** Names the code in which a match has its place. */
    private String surroundingsOf(PendingEdit edit) {
        int top = code.outermost(edit.target.first());
        int parent = top == 0 ? 0 : code.tree.parent(top);
        if (parent > 0 && code.is(Role.SEQUENCE, parent) && !code.isSequence(code.tree.parent(parent))) {
            parent = code.tree.parent(parent);
        }
        return "in " + code.quoted(code.isSequence(parent) ? top : parent);
    }

    private static PendingEdit nearest(EditedText edited, int offset) {
        return edited.locations.stream()
                .min(Comparator.comparingInt(
                        location -> Math.max(location.oldStart - offset, offset - location.oldEnd)))
                .orElseThrow()
                .edit;
    }

    private EditCheck judge(EditedText edited) {
        var source = new SourceText("", edited.text);
        return new EditCheck(code, edited, parser.parseEdited(code.tree, source));
    }

    private EditCheck judge(Excerpt excerpt, List<PendingEdit> edits) {
        return judge(new EditedText(code, indents, excerpt, edits, false));
    }

    /** Repairs or refuses an edit, after those nested in it. */
    private void settle(PendingEdit edit, boolean mayGuess) {
        if (edit.isSettled) {
            return;
        }
        edit.nested.forEach(inner -> settle(inner, mayGuess));
        List<Object> context = all.size() > MANY_EDITS ? contextOf(edit) : null;
        if (mayGuess && guesses.containsKey(context)) {
            edit.repairs = guesses.get(context);
            return;
        }
        edit.isSettled = true;
        Excerpt excerpt = Excerpt.around(code, edit.target);
        if (errorsByContext.getOrDefault(context, 0) >= ENOUGH_ERRORS && !guesses.containsKey(context)) {
            EditCheck plain = judge(excerpt, List.of(edit));
            if (plain.errorCount() > judge(excerpt, List.of()).errorCount()) {
                refuse(
                        edit,
                        plain.faults.stream()
                                .filter(fault -> !fault.detail().isEmpty())
                                .findFirst()
                                .orElse(null),
                        true);
                return;
            }
        }
        RepairSearch search = searchFor(edit, excerpt);
        if (search.run()) {
            if (context != null && edit.literalBreaks.isEmpty()) {
                guesses.put(context, edit.repairs);
            }
            return;
        } else if (edit.dropLayout()) {
            search = searchFor(edit, excerpt);
            if (search.run()) {
                return;
            }
        }
        EditCheck untouched = judge(excerpt, List.of());
        if (!untouched.isSound() && wholeBytesLeft <= 0) {
            edit.refuse(
                    Reason.LIMIT,
                    "the file has been parsed " + WHOLE_PARSES + " times for edits beside its syntax errors");
        } else if (untouched.isSound() || !searchFor(edit, whole).run()) {
            boolean addsError = judge(excerpt, List.of(edit)).errorCount() > untouched.errorCount();
            refuse(edit, search.explanation, addsError);
            if (context != null && addsError) {
                errorsByContext.merge(context, 1, Integer::sum);
            }
        }
    }

    private RepairSearch searchFor(PendingEdit edit, Excerpt excerpt) {
        return new RepairSearch(code, edit, () -> {
            wholeBytesLeft -= excerpt.equals(whole) ? whole.length() : 0;
            return judge(excerpt, List.of(edit));
        });
    }

    /** Returns what decides the repairs of most edits: the replacement, and the operators in and around it. */
    private List<Object> contextOf(PendingEdit edit) {
        int top = code.outermost(edit.target.first());
        int parent = Math.max(0, code.tree.parent(top));
        List<Object> context = new ArrayList<>(List.of(code.kind(parent), code.kind(code.tree.parent(parent))));
        context.add(indents.startsLine(edit.target.start()));
        context.add(code.bytes[Math.max(0, edit.target.start() - 1)]);
        context.add(code.bytes[Math.min(code.bytes.length - 1, edit.target.end())]);
        for (int neighbour : List.of(code.previous(top), code.next(top))) {
            context.add(code.kind(neighbour));
        }
        for (Segment segment : edit.segments) {
            if (segment instanceof Segment.Hole hole && !hole.isEmpty()) {
                int node = code.innermost(hole.first());
                context.add(List.of(
                        code.kind(node),
                        code.kind(code.lastToken(hole.last())),
                        code.isComment(hole.last()),
                        code.tree.source.lineOf(code.tree.start(hole.first()))
                                == code.tree.source.lineOf(code.tree.end(hole.last())),
                        code.kind(code.tree.firstChild(node)),
                        code.kind(code.isLeaf(node) ? NONE : code.next(node + 1))));
                for (PendingEdit inner : edit.liveIn(hole)) {
                    if (inner.target.start() == code.tree.start(hole.first())
                            || inner.target.end() == code.tree.end(hole.last())) {
                        // A replacement that is only a capture may be any sort of code.
                        context.add(
                                inner.sketch().strip().length() == 1 ? inner : List.of(inner.sketch(), inner.repairs));
                    }
                }
            } else if (segment instanceof Segment.Spacing spacing) {
                context.add(
                        List.of(spacing.text().contains("\n"), spacing.text().isBlank()));
            } else {
                context.add(segment);
            }
        }
        return context;
    }
}
