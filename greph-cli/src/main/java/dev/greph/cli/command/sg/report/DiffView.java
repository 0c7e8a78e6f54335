package dev.greph.cli.command.sg.report;

import dev.greph.code.SourceText;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.diff.Change;
import dev.greph.internal.diff.Diff;
import dev.greph.internal.diff.Hunk;
import dev.greph.rewrite.Edit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A diff with line numbers. In colour, the words that changed stand out. */
public record DiffView(AnsiPainter painter, int context) implements MatchFormat {
    private static final String REMOVED = "38;5;161";
    private static final String ADDED = "38;5;35";
    private static final Pattern WORD_BOUNDARY =
            Pattern.compile("(?<=\\s)(?=\\S)|(?<=\\S)(?=\\s)|(?=\r?\n)(?<!\r)|(?<=\n)");
    private static final int MAX_COMPARED_WORDS = 2000;
    private static final int MAX_MARGIN = 256;

    @Override
    public String render(List<FoundMatch> matches) {
        SourceText source = matches.get(0).span().source();
        List<Edit> edits = Edit.disjoint(
                matches.stream().map(match -> match.fixes().get(0)).toList());
        return painter.path(source.name()) + diff(source.bytes(), Edit.applyAll(source.bytes(), edits));
    }

    public String diff(byte[] before, byte[] after) {
        return show(Hunk.between(before, after, context));
    }

    /** Shows one edit. Only the lines around it are compared, since a file may have thousands that are shown in turn. */
    String diff(SourceText source, Edit edit) {
        int firstLine = Math.max(0, source.lineOf(edit.start()) - context);
        int from = source.lineStart(firstLine);
        var shifted = new Edit(edit.start() - from, edit.end() - from, edit.replacement());
        for (long margin = 2; ; margin *= 2) {
            int to = source.lineStart((int) Math.min(source.lineOf(edit.end()) + margin + context, Integer.MAX_VALUE));
            byte[] before = Arrays.copyOfRange(source.bytes(), from, to);
            List<Hunk> hunks = Hunk.between(before, Edit.applyAll(before, List.of(shifted)), context);
            // A change within a run of equal lines is shown at the end of the run, which may lie past this excerpt.
            boolean reachesEnd = hunks.stream()
                    .anyMatch(hunk -> source.lineStart(firstLine + hunk.oldStart() + hunk.oldLength()) == to);
            if (!reachesEnd || to == source.bytes().length || margin >= MAX_MARGIN) {
                return show(hunks.stream()
                        .map(hunk -> new Hunk(firstLine + hunk.oldStart(), firstLine + hunk.newStart(), hunk.lines()))
                        .toList());
            }
        }
    }

    private String show(List<Hunk> hunks) {
        var out = new StringBuilder();
        for (Hunk hunk : hunks) {
            out.append(painter.paint(
                            "34",
                            "@@ -" + hunk.oldStart() + "," + hunk.oldLength() + " +" + hunk.newStart() + ","
                                    + hunk.newLength() + " @@"))
                    .append('\n');
            int oldWidth = Integer.toString(hunk.oldStart() + hunk.oldLength()).length();
            int newWidth = Integer.toString(hunk.newStart() + hunk.newLength()).length();
            int oldLine = hunk.oldStart();
            int newLine = hunk.newStart();
            List<String> bodies = bodies(hunk.lines());
            for (int i = 0; i < bodies.size(); i++) {
                char sign = hunk.lines().get(i).charAt(0);
                String style = sign == '-' ? REMOVED : sign == '+' ? ADDED : AnsiPainter.DIM;
                out.append(painter.paint(style, padded(sign == '+' ? 0 : ++oldLine, oldWidth)))
                        .append(' ');
                out.append(painter.paint(style, padded(sign == '-' ? 0 : ++newLine, newWidth)))
                        .append('│');
                out.append(sign == ' ' ? " " : painter.paint(style, String.valueOf(sign)))
                        .append(bodies.get(i));
                out.append(hunk.lines().get(i).endsWith("\n") ? "" : "\n");
            }
        }
        return out.toString();
    }

    private static String padded(int number, int width) {
        String digits = number == 0 ? "" : Integer.toString(number);
        return digits + " ".repeat(width - digits.length());
    }

    /** Returns the diff's lines in colour, without their leading plus or minus. */
    private List<String> bodies(List<String> lines) {
        if (!painter.colored()) {
            return lines.stream().map(line -> line.substring(1)).toList();
        }
        List<String> bodies = new ArrayList<>();
        while (bodies.size() < lines.size()) {
            List<String> removed = run(lines, bodies.size(), '-');
            List<String> added = run(lines, bodies.size() + removed.size(), '+');
            if (removed.size() + added.size() == 0) {
                bodies.add(lines.get(bodies.size()).substring(1));
                continue;
            }
            List<String> oldWords = words(removed);
            List<String> newWords = words(added);
            var oldChanged = new BitSet();
            var newChanged = new BitSet();
            if (oldWords.size() + newWords.size() < MAX_COMPARED_WORDS
                    && isHalf(Math.min(removed.size(), added.size()), removed.size() + added.size())) {
                for (Change change : Diff.between(oldWords, newWords)) {
                    oldChanged.set(change.oldStart(), change.oldEnd());
                    newChanged.set(change.newStart(), change.newEnd());
                }
            }
            boolean similar = isHalf(oldWords.size() - oldChanged.cardinality(), oldWords.size() + newWords.size());
            addPainted(oldWords, similar ? oldChanged : new BitSet(), REMOVED, "1;48;5;225;", bodies);
            addPainted(newWords, similar ? newChanged : new BitSet(), ADDED, "1;48;5;158;", bodies);
        }
        return bodies;
    }

    /** Whether the text that two sides have in common is at least half of their total length. */
    private static boolean isHalf(int shared, int total) {
        return 4 * shared >= total;
    }

    private static List<String> run(List<String> lines, int from, char sign) {
        return lines.subList(from, lines.size()).stream()
                .takeWhile(line -> line.charAt(0) == sign)
                .toList();
    }

    private static List<String> words(List<String> lines) {
        return lines.stream()
                .flatMap(line -> Stream.of(WORD_BOUNDARY.split(line.substring(1))))
                .toList();
    }

    private void addPainted(List<String> words, BitSet changed, String style, String emphasis, List<String> bodies) {
        var line = new StringBuilder();
        var piece = new StringBuilder();
        for (int i = 0; i < words.size(); i++) {
            boolean endsLine = words.get(i).endsWith("\n") || i + 1 == words.size();
            boolean stressed = changed.get(i) && !words.get(i).endsWith("\n");
            piece.append(words.get(i));
            if (endsLine || stressed != (changed.get(i + 1) && !words.get(i + 1).endsWith("\n"))) {
                line.append(painter.paint(stressed ? emphasis + style : style, piece.toString()));
                piece.setLength(0);
            }
            if (endsLine) {
                bodies.add(line.toString());
                line.setLength(0);
            }
        }
    }
}
