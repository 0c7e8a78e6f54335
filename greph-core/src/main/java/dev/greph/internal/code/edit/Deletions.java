package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.List;

/**
 * Decides what goes with code that is deleted: an element takes a comma along, code that is alone on its line
 * takes the line, and a block that loses all its statements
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

    /** Adjusts the locations of the edits that lie side by side between two offsets. */
    void adjust(List<EditLocation> locations, int from, int to, boolean takesBlanks) {
        for (int first = 0, end; first < locations.size(); first = end) {
            end = first + 1;
            if (leavesNoCode(locations.get(first))) {
                while (end < locations.size()
                        && leavesNoCode(locations.get(end))
                        && follows(locations.get(end), locations.get(end - 1))) {
                    end++;
                }
                List<EditLocation> run = locations.subList(first, end);
                run.get(0).fillsBlock = emptiesBlock(run);
                takeSeparators(
                        run.subList(run.get(0).fillsBlock ? 1 : 0, run.size()),
                        first == 0 ? from : locations.get(first - 1).oldEnd,
                        end == locations.size() ? to : locations.get(end).oldStart);
                takeSpaceAfterKeyword(run.get(0), first == 0 ? from : locations.get(first - 1).oldEnd);
            }
        }
        for (int first = 0, end; takesBlanks && first < locations.size(); first = end) {
            end = first + 1;
            if (leavesNothing(locations.get(first))) {
                for (; end < locations.size() && isNextOnLine(locations.get(end), locations.get(end - 1)); end++) {
                    locations.get(end - 1).oldEnd = locations.get(end).oldStart;
                }
                takeBlanks(
                        locations.get(first),
                        locations.get(end - 1),
                        first == 0 ? from : locations.get(first - 1).oldEnd,
                        end == locations.size() ? to : locations.get(end).oldStart);
            }
        }
    }

    /** Whether nothing at all takes the place of some code, which is no part of a string or of running text. */
    private boolean leavesNothing(EditLocation location) {
        int node = location.edit.target.first();
        int top = lastOf(location);
        return location.edit.sketch().isEmpty()
                && !location.fillsBlock
                && node > 0
                && !code.isBody(node)
                && !code.rules().isRequiredStatement(top)
                && code.facts.literalAround(tree, tree.parent(node)) == NONE;
    }

    private boolean isNextOnLine(EditLocation later, EditLocation earlier) {
        return leavesNothing(later)
                && LineIndents.skipSpaces(code.bytes, earlier.oldEnd, later.oldStart) == later.oldStart;
    }

    /** Takes the whole line if nothing else is on it, and otherwise the spaces that would be doubled or left at its end. */
    private void takeBlanks(EditLocation first, EditLocation last, int from, int to) {
        byte[] bytes = code.bytes;
        int start = first.oldStart;
        while (start > 0 && (bytes[start - 1] == ' ' || bytes[start - 1] == '\t')) {
            start--;
        }
        boolean holdsLineEnd = last.oldEnd > first.oldStart && bytes[last.oldEnd - 1] == '\n';
        int end = holdsLineEnd ? last.oldEnd : LineIndents.skipSpaces(code.bytes, last.oldEnd, bytes.length);
        int nextLine = holdsLineEnd ? end : afterLineEnd(end);
        boolean startsLine = start == 0 || bytes[start - 1] == '\n';
        boolean endsLine = holdsLineEnd || nextLine > end || end == bytes.length;
        int previousLineEnd = start - (start > 1 && bytes[start - 2] == '\r' ? 2 : 1);
        if (startsLine && endsLine) {
            boolean isContinuation = previousLineEnd > 0 && bytes[previousLineEnd - 1] == '\\';
            // A file without a final line end stays so.
            boolean takesPrevious = isContinuation || (nextLine == end && !holdsLineEnd);
            int newStart =
                    takesPrevious && previousLineEnd >= from ? previousLineEnd - (isContinuation ? 1 : 0) : start;
            if (newStart >= from && nextLine <= to) {
                first.oldStart = newStart;
                last.oldEnd = isContinuation ? end : nextLine;
            }
        } else if (isBesideProse(first, last)) {
            return;
        } else if (endsLine) {
            first.oldStart = Math.max(from, start);
        } else if (startsLine || start < first.oldStart || bytes[start - 1] == '(') {
            last.oldEnd = Math.min(to, end);
        }
    }

    private boolean isBesideProse(EditLocation first, EditLocation last) {
        return code.is(Role.PROSE, tree.previousSibling(first.edit.target.first()))
                || code.is(Role.PROSE, tree.nextSibling(last.edit.target.last()));
    }

    /** Returns where the next line starts if one ends at an offset, and otherwise that offset. */
    private int afterLineEnd(int offset) {
        int at = offset < code.bytes.length && code.bytes[offset] == '\r' ? offset + 1 : offset;
        return at < code.bytes.length && code.bytes[at] == '\n' ? at + 1 : offset;
    }

    private boolean leavesNoCode(EditLocation location) {
        String text = location.edit.sketch();
        // The languages that have an empty statement both start their comments with a hash.
        return text.isBlank()
                || (!code.facts.get(TextFact.EMPTY_STATEMENT).isEmpty()
                        && text.lines()
                                .allMatch(line -> line.isBlank() || line.strip().startsWith("#")));
    }

    private int firstOf(EditLocation location) {
        return code.outermost(location.edit.target.first());
    }

    private int lastOf(EditLocation location) {
        return code.outermost(location.edit.target.last());
    }

    private boolean follows(EditLocation later, EditLocation earlier) {
        int next = code.next(lastOf(earlier));
        return (code.isToken(next, ",") ? code.next(next) : next) == firstOf(later);
    }

    private boolean emptiesBlock(List<EditLocation> run) {
        int first = firstOf(run.get(0));
        int before = code.previous(first);
        int after = code.next(lastOf(run.get(run.size() - 1)));
        return code.is(Role.NEVER_EMPTY, tree.parent(first))
                && !code.isComment(first)
                && (before == NONE || !tree.isNamed(before))
                && (after == NONE || !tree.isNamed(after) || code.is(Role.NEVER_EMPTY, after));
    }

    /** Each takes the separator after it, or at the end of a list the one before it. So each can be made alone. */
    private void takeSeparators(List<EditLocation> run, int from, int to) {
        if (run.isEmpty() || !run.stream().allMatch(this::isDeletedElement)) {
            return;
        }
        boolean takesPrevious = !code.isToken(tree.nextSibling(lastOf(run.get(run.size() - 1))), separators)
                && code.isToken(separatorBefore(run.get(0)), separators);
        for (EditLocation location : run) {
            int separator = takesPrevious ? separatorBefore(location) : tree.nextSibling(lastOf(location));
            if (!code.isToken(separator, separators) || tree.start(separator) < from || tree.end(separator) > to) {
                continue;
            } else if (takesPrevious) {
                location.firstNode = separator;
                location.oldStart = tree.start(separator);
                continue;
            }
            location.firstNode = firstOf(location);
            location.afterNode = separator + 1;
            location.oldEnd = tree.end(separator);
            while (location.oldEnd < to && code.bytes[location.oldEnd] == ' ') {
                location.oldEnd++;
            }
        }
    }

    /** The value of a {@code return} or its like takes the space before it along, if the statement ends there. */
    private void takeSpaceAfterKeyword(EditLocation location, int from) {
        if (!location.edit.sketch().isBlank()
                || !code.isReturned(location.edit.target.first())
                || (location.oldEnd < code.bytes.length && ";\r\n".indexOf(code.bytes[location.oldEnd]) < 0)) {
            return;
        }
        int keywordEnd = tree.end(code.previous(firstOf(location)));
        if (keywordEnd >= from && code.skipBlanks(keywordEnd, location.oldStart) == location.oldStart) {
            location.oldStart = keywordEnd;
        }
    }

    private int separatorBefore(EditLocation location) {
        return firstOf(location) == 0 ? NONE : tree.previousSibling(firstOf(location));
    }

    private boolean isDeletedElement(EditLocation location) {
        CodeReplacement target = location.edit.target;
        return location.edit.sketch().isBlank()
                && tree.isNamed(target.first())
                && tree.isNamed(target.last())
                && !code.isComment(target.first())
                && !code.isBody(target.first());
    }
}
