package dev.greph.internal.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiffTest {
    private static List<String> randomLines(Random random, int count, int kinds) {
        return random.ints(count, 0, kinds)
                .mapToObj(kind -> kind == 0 ? "" : " ".repeat(kind % 3) + kind)
                .toList();
    }

    private static List<String> patched(List<String> before, List<String> after, List<Change> changes) {
        List<String> result = new ArrayList<>();
        int at = 0;
        for (Change change : changes) {
            result.addAll(before.subList(at, change.oldStart()));
            assertEquals(change.newStart(), result.size());
            result.addAll(after.subList(change.newStart(), change.newEnd()));
            at = change.oldEnd();
        }
        result.addAll(before.subList(at, before.size()));
        return result;
    }

    private static int edits(List<Change> changes) {
        return changes.stream()
                .mapToInt(change -> change.oldEnd() - change.oldStart() + change.newEnd() - change.newStart())
                .sum();
    }

    /** The textbook's quadratic table. */
    private static int fewestEdits(List<String> before, List<String> after) {
        int[][] common = new int[before.size() + 1][after.size() + 1];
        for (int i = 0; i < before.size(); i++) {
            for (int j = 0; j < after.size(); j++) {
                common[i + 1][j + 1] = before.get(i).equals(after.get(j))
                        ? common[i][j] + 1
                        : Math.max(common[i][j + 1], common[i + 1][j]);
            }
        }
        return before.size() + after.size() - 2 * common[before.size()][after.size()];
    }

    @Test
    void findsAShortestDiff() {
        var random = new Random(5);
        for (int round = 0; round < 5000; round++) {
            int kinds = 1 + random.nextInt(8);
            List<String> before = randomLines(random, random.nextInt(30), kinds);
            List<String> after = randomLines(random, random.nextInt(30), kinds);

            for (List<Change> changes : List.of(Diff.between(before, after), Diff.alignedByIndent(before, after))) {
                assertEquals(after, patched(before, after, changes));
                assertEquals(fewestEdits(before, after), edits(changes), before + " to " + after);
            }
        }
    }

    @Test
    void staysRightAndShortPastItsLimitOfRounds() {
        var random = new Random(6);
        List<String> before = randomLines(random, 20_000, 7);
        for (int length : new int[] {30, 20_000}) {
            List<String> after = randomLines(random, length, 7);

            List<Change> changes = Diff.between(before, after);

            assertEquals(after, patched(before, after, changes));
            assertTrue(edits(changes) < 22_000, "edits: " + edits(changes));
        }
    }

    @Test
    void givesAnAddedMethodItsOwnAnnotation() {
        List<String> before = List.of("class A {", "  int a;", "", "  @Test", "  void b() {}", "}");
        List<String> after =
                List.of("class A {", "  int a;", "", "  @Test", "  void c() {}", "", "  @Test", "  void b() {}", "}");

        assertEquals(List.of(new Change(4, 4, 4, 7)), Diff.between(before, after));
        assertEquals(List.of(new Change(3, 3, 3, 6)), Diff.alignedByIndent(before, after));
    }

    @Test
    void tracesUnchangedLinesBackWhateverTheirEnds() {
        var lines = new ChangedLines(
                "a\nb\nc\nd\ne".getBytes(StandardCharsets.UTF_8),
                "a\r\nnew\r\nb\r\ne\r\n".getBytes(StandardCharsets.UTF_8));

        assertEquals(
                List.of(0, -1, 1, 4),
                IntStream.range(0, 4)
                        .mapToObj(line -> lines.contains(line) ? -1 : lines.oldNumberOf(line))
                        .toList());
    }

    @Test
    void stopsWhenItsThreadIsInterrupted() {
        Thread.currentThread().interrupt();
        try {
            assertThrows(CancellationException.class, () -> Diff.between(List.of("a", "b"), List.of("b", "a")));
        } finally {
            assertTrue(Thread.interrupted());
        }
    }
}
