package dev.greph.cli.serve.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Carries diagnostics over to a changed text, so that they need not vanish while the compiler is still at work. */
final class LineShift {
    private final int sameAtStart;
    private final int firstSameAtEnd;
    private final int growth;

    LineShift(String before, String after) {
        List<String> old = before.lines().toList();
        List<String> now = after.lines().toList();
        int most = Math.min(old.size(), now.size());
        sameAtStart = (int) IntStream.range(0, most)
                .takeWhile(i -> old.get(i).equals(now.get(i)))
                .count();
        firstSameAtEnd = old.size()
                - (int) IntStream.rangeClosed(1, most - sameAtStart)
                        .takeWhile(i -> old.get(old.size() - i).equals(now.get(now.size() - i)))
                        .count();
        growth = now.size() - old.size();
    }

    /** Returns the diagnostics that lie wholly before or after the changed lines, in their new places. */
    List<Diagnostic> apply(List<Diagnostic> diagnostics) {
        List<Diagnostic> kept = new ArrayList<>();
        for (Diagnostic each : diagnostics) {
            Range range = each.getRange();
            if (range.getEnd().getLine() < sameAtStart) {
                kept.add(each);
            } else if (range.getStart().getLine() >= firstSameAtEnd) {
                var moved = new Diagnostic(
                        new Range(shifted(range.getStart()), shifted(range.getEnd())),
                        each.getMessage(),
                        each.getSeverity(),
                        each.getSource());
                moved.setCode(each.getCode());
                kept.add(moved);
            }
        }
        return kept;
    }

    private Position shifted(Position place) {
        return new Position(place.getLine() + growth, place.getCharacter());
    }
}
