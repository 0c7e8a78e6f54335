package dev.greph.internal.code.lenient;

import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.LanguageFacts;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A pattern as code that can be parsed: within a context, and with a filling in the place of each metavariable. */
final class Trial {
    final byte[] pattern;
    final String context;
    final List<Metavariable> variables;
    final List<String> fillings;
    final SourceText source;

    /** Where the pattern lies in the source, without the blanks around it. */
    final int start;

    final int end;

    // By metavariable: its filling's range in the source, and the range of the pattern that the filling replaces.
    final int[] starts;
    final int[] ends;
    private final int[] replacedStarts;
    private final int[] replacedEnds;

    private final int origin;

    Trial(byte[] pattern, String context, List<Metavariable> variables, List<String> fillings) {
        this.pattern = pattern;
        this.context = context;
        this.variables = variables;
        this.fillings = fillings;
        int count = variables.size();
        starts = new int[count];
        ends = new int[count];
        replacedStarts = new int[count];
        replacedEnds = new int[count];
        origin = context.indexOf(LanguageFacts.FRAGMENT);
        var out = new ByteArrayOutputStream();
        out.writeBytes(context.substring(0, origin).getBytes(StandardCharsets.UTF_8));
        int copied = 0;
        for (int i = 0; i < count; i++) {
            chooseReplacedRange(i, copied);
            out.write(pattern, copied, replacedStarts[i] - copied);
            starts[i] = out.size();
            out.writeBytes(fillings.get(i).getBytes(StandardCharsets.UTF_8));
            ends[i] = out.size();
            copied = replacedEnds[i];
        }
        out.write(pattern, copied, pattern.length - copied);
        int patternEnd = out.size();
        out.writeBytes(context.substring(origin + 1).getBytes(StandardCharsets.UTF_8));
        source = new SourceText("", out.toByteArray());
        start = skipBlanks(source.bytes(), origin, patternEnd);
        end = trimBlanks(source.bytes(), start, patternEnd);
    }

    /** A list that is taken out takes one comma with it. */
    private void chooseReplacedRange(int index, int floor) {
        int from = variables.get(index).start();
        int to = variables.get(index).end();
        if (fillings.get(index).isEmpty()) {
            int before = trimBlanks(pattern, floor, from);
            int after = skipBlanks(pattern, to, pattern.length);
            if (after < pattern.length && pattern[after] == ',') {
                to = after + 1;
            } else if (before > floor && pattern[before - 1] == ',') {
                from = before - 1;
            }
        }
        replacedStarts[index] = from;
        replacedEnds[index] = to;
    }

    /** Returns the offset in the pattern at which a node starts, given its start in the source. */
    int patternStart(int offset) {
        return inPattern(offset, true);
    }

    /** Returns the offset in the pattern at which a node ends, given its end in the source. */
    int patternEnd(int offset) {
        return inPattern(Math.min(offset, end), false);
    }

    private int inPattern(int offset, boolean isStart) {
        int mapped = offset - origin;
        for (int i = 0; i < starts.length && (starts[i] < offset || (isStart && ends[i] == offset)); i++) {
            mapped = replacedEnds[i] + Math.max(0, offset - ends[i]);
        }
        return mapped;
    }

    static int skipBlanks(byte[] text, int from, int to) {
        int at = from;
        while (at < to && Character.isWhitespace(text[at])) {
            at++;
        }
        return at;
    }

    static int trimBlanks(byte[] text, int from, int to) {
        int at = to;
        while (at > from && Character.isWhitespace(text[at - 1])) {
            at--;
        }
        return at;
    }
}
