package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.List;

/**
 * Decides what goes with code that is deleted: an element takes a comma along, and a block that loses all its statements
 * gets one that does nothing. Neighbours that are all deleted are judged together.
 */
final class Deletions {
    private final CodeTree code;
    private final FlatTree tree;
    private final String separators;

    Deletions(CodeTree code) {
        this.code = code;
        tree = code.tree;
        // Where there is a special empty statement, a bare semicolon is none.
        separators = code.facts.get(TextFact.EMPTY_STATEMENT).isEmpty() ? "," : ",;";
    }

    /** Adjusts the placements of the edits that lie side by side between two offsets. */
    void adjust(List<Placement> placements, int from, int to) {
        for (int first = 0, end; first < placements.size(); first = end) {
            end = first + 1;
            if (leavesNoCode(placements.get(first))) {
                while (end < placements.size()
                        && leavesNoCode(placements.get(end))
                        && follows(placements.get(end), placements.get(end - 1))) {
                    end++;
                }
                List<Placement> run = placements.subList(first, end);
                run.get(0).fillsBlock = emptiesBlock(run);
                takeSeparators(
                        run.subList(run.get(0).fillsBlock ? 1 : 0, run.size()),
                        first == 0 ? from : placements.get(first - 1).oldEnd,
                        end == placements.size() ? to : placements.get(end).oldStart);
                takeSpaceAfterKeyword(run.get(0), first == 0 ? from : placements.get(first - 1).oldEnd);
            }
        }
    }

    private boolean leavesNoCode(Placement placement) {
        String text = placement.splice.sketch();
        // The languages that have an empty statement both start their comments with a hash.
        return text.isBlank()
                || (!code.facts.get(TextFact.EMPTY_STATEMENT).isEmpty()
                        && text.lines()
                                .allMatch(line -> line.isBlank() || line.strip().startsWith("#")));
    }

    private int firstOf(Placement placement) {
        return code.outermost(placement.splice.target.first());
    }

    private int lastOf(Placement placement) {
        return code.outermost(placement.splice.target.last());
    }

    private boolean follows(Placement later, Placement earlier) {
        int next = code.next(lastOf(earlier));
        return (code.isToken(next, ",") ? code.next(next) : next) == firstOf(later);
    }

    private boolean emptiesBlock(List<Placement> run) {
        int first = firstOf(run.get(0));
        int before = code.previous(first);
        int after = code.next(lastOf(run.get(run.size() - 1)));
        return code.is(Role.NEVER_EMPTY, tree.parent(first))
                && !code.isComment(first)
                && (before == NONE || !tree.isNamed(before))
                && (after == NONE || !tree.isNamed(after) || code.is(Role.NEVER_EMPTY, after));
    }

    /** Each takes the separator after it, or at the end of a list the one before it. So each can be made alone. */
    private void takeSeparators(List<Placement> run, int from, int to) {
        if (run.isEmpty() || !run.stream().allMatch(this::isDeletedElement)) {
            return;
        }
        boolean takesPrevious = !code.isToken(tree.nextSibling(lastOf(run.get(run.size() - 1))), separators)
                && code.isToken(separatorBefore(run.get(0)), separators);
        for (Placement placement : run) {
            int separator = takesPrevious ? separatorBefore(placement) : tree.nextSibling(lastOf(placement));
            if (!code.isToken(separator, separators) || tree.start(separator) < from || tree.end(separator) > to) {
                continue;
            } else if (takesPrevious) {
                placement.firstNode = separator;
                placement.oldStart = tree.start(separator);
                continue;
            }
            placement.firstNode = firstOf(placement);
            placement.afterNode = separator + 1;
            placement.oldEnd = tree.end(separator);
            while (placement.oldEnd < to && code.bytes[placement.oldEnd] == ' ') {
                placement.oldEnd++;
            }
        }
    }

    /** The value of a {@code return} or its like takes the space before it along, if the statement ends there. */
    private void takeSpaceAfterKeyword(Placement placement, int from) {
        if (!placement.splice.sketch().isBlank()
                || !code.isReturned(placement.splice.target.first())
                || (placement.oldEnd < code.bytes.length && ";\r\n".indexOf(code.bytes[placement.oldEnd]) < 0)) {
            return;
        }
        int keywordEnd = tree.end(code.previous(firstOf(placement)));
        if (keywordEnd >= from && code.skipBlanks(keywordEnd, placement.oldStart) == placement.oldStart) {
            placement.oldStart = keywordEnd;
        }
    }

    private int separatorBefore(Placement placement) {
        return firstOf(placement) == 0 ? NONE : tree.previousSibling(firstOf(placement));
    }

    private boolean isDeletedElement(Placement placement) {
        Target target = placement.splice.target;
        return placement.splice.sketch().isBlank()
                && tree.isNamed(target.first())
                && tree.isNamed(target.last())
                && !code.isComment(target.first())
                && !code.isBody(target.first());
    }
}
