package dev.greph.internal.code.edit;

import dev.greph.code.SourceText;
import org.jspecify.annotations.Nullable;

/** How a source indents its lines. */
final class LineIndents {
    private static final String FOUR_SPACES = "    ";

    private final SourceText source;
    private @Nullable String firstIndentation;

    LineIndents(SourceText source) {
        this.source = source;
    }

    /** Returns the blanks that start the line of an offset, up to that offset. */
    String at(int offset) {
        int start = source.lineStart(source.lineOf(offset));
        return source.text(start, skipSpaces(source.bytes(), start, offset));
    }

    /** Returns the offset after the spaces and tabs at the start of a range. */
    static int skipSpaces(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && (bytes[at] == ' ' || bytes[at] == '\t')) {
            at++;
        }
        return at;
    }

    /** Whether only blanks precede an offset in its line. */
    boolean startsLine(int offset) {
        return source.lineStart(source.lineOf(offset)) + at(offset).length() == offset;
    }

    /** Turns a template's indentation into tabs or spaces, as the source has them at a margin. */
    String restyled(String indentation, String margin) {
        if (indentation.isEmpty()) {
            return indentation;
        }
        String sample = isTelling(margin) ? margin : firstIndentation();
        if (sample.startsWith("\t")) {
            return indentation.replace(FOUR_SPACES, "\t").replace("  ", "\t");
        }
        return sample.isEmpty()
                ? indentation
                : indentation.replace("\t", sample.length() % 4 == 0 ? FOUR_SPACES : "  ");
    }

    /** Returns one level of indentation. */
    String step() {
        return firstIndentation().isEmpty() ? FOUR_SPACES : restyled("\t", "");
    }

    /** A single space is more likely to align a comment's stars than to be a level of indentation. */
    private static boolean isTelling(String margin) {
        return margin.length() > 1 || margin.equals("\t");
    }

    private String firstIndentation() {
        if (firstIndentation == null) {
            String sample = "";
            for (int line = 0; !isTelling(sample) && source.lineStart(line) < source.bytes().length; line++) {
                sample = at(source.lineEnd(line));
            }
            firstIndentation = sample;
        }
        return firstIndentation;
    }
}
