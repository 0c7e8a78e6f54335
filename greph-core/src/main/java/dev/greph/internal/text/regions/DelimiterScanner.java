package dev.greph.internal.text.regions;

import dev.greph.code.Region;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.text.regions.Delimited.Feature;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the comments and strings of a source that has no grammar, in one pass over it. */
public final class DelimiterScanner {
    /**
     * A slash after one of these characters starts a regex literal. After a name, a number or a closing bracket it is a
     * division.
     */
    private static final String BEFORE_VALUE = "(,=:[!&|?{;~+";

    private final byte[] text;
    private final RegionMap map = new RegionMap();

    /** The delimiters that currently apply, and the offset at which they stop applying. */
    private List<Delimited> table;

    private int limit;

    /** The strings whose embedded code the scan is in, the innermost last. */
    private final Deque<Interpolation> interpolations = new ArrayDeque<>();

    private boolean inTag;

    /** The last byte of code that is not blank, and the same on the current line only. Zero stands for none. */
    private byte lastCode;

    private byte lastOnLine;

    private static final class Interpolation {
        final Delimited string;
        int openBraces;

        Interpolation(Delimited string) {
            this.string = string;
        }
    }

    private DelimiterScanner(byte[] text, List<Delimited> table) {
        this.text = text;
        this.table = table;
        limit = text.length;
    }

    /** Whether the delimiters of a file are known, given its name. */
    public static boolean covers(String name) {
        return !DelimiterTable.forFile(name).isEmpty();
    }

    /** Scans a source. If it is not {@linkplain #covers covered}, all of it is code. */
    public static RegionMap scan(SourceText source) {
        var scanner = new DelimiterScanner(source.bytes(), DelimiterTable.forFile(source.name()));
        if (!scanner.table.isEmpty()) {
            scanner.scanFrom(0);
        }
        return scanner.map;
    }

    private void scanFrom(int from) {
        boolean embeds = table.equals(DelimiterTable.COMPONENT);
        String element = "";
        for (int at = from; at < limit; ) {
            Delimited opened = openingAt(at);
            if (embeds && opened == null && text[at] == '<') {
                element = standsAt("<script", at) ? "script" : standsAt("<style", at) ? "style" : "";
            }
            at = opened != null ? readDelimited(opened, at, at + opened.open().length()) : readCode(at);
            if (!element.isEmpty() && !inTag) {
                at = text[at - 2] == '/' ? at : scanElement(element, at);
                element = "";
            }
        }
    }

    /** Scans the content of a component's script or style with the delimiters of that language, and returns its end. */
    private int scanElement(String element, int from) {
        int end = from;
        while (end < text.length && !standsAt("</" + element, end)) {
            end++;
        }
        table = DelimiterTable.ofElement(element);
        limit = end;
        lastCode = ';';
        scanFrom(from);
        interpolations.clear();
        table = DelimiterTable.COMPONENT;
        limit = text.length;
        return end;
    }

    private @Nullable Delimited openingAt(int at) {
        for (Delimited each : table) {
            if (standsAt(each.open(), at)
                    && (inTag || !each.has(Feature.IN_TAG))
                    && (lastOnLine == 0 || !each.has(Feature.STARTS_LINE))
                    && (!each.has(Feature.AFTER_INDENT) || isAfterIndent(at))
                    && (!each.has(Feature.AFTER_BLANK) || at == 0 || Character.isWhitespace(text[at - 1]))
                    && (BEFORE_VALUE.indexOf(lastCode) >= 0 || !each.has(Feature.REPLACES_VALUE))) {
                return each;
            }
        }
        return null;
    }

    private boolean isAfterIndent(int offset) {
        int at = offset - 1;
        while (at >= 0 && (text[at] == ' ' || text[at] == '\t')) {
            at--;
        }
        return at < 0 || endsLine(at);
    }

    private boolean standsAt(String word, int at) {
        return !word.isEmpty() && ByteScans.startsWith(text, at, text.length, word);
    }

    private boolean endsLine(int at) {
        return text[at] == '\n' || text[at] == '\r';
    }

    /** Reads one piece of code, and returns where the next thing starts. */
    private int readCode(int at) {
        byte b = text[at];
        Interpolation around = interpolations.peekLast();
        if (around != null && b == '}' && around.openBraces-- == 0) {
            interpolations.removeLast();
            return readDelimited(around.string, at + 1, at + 1);
        } else if (around != null && b == '{') {
            around.openBraces++;
        }
        inTag = b == '<' || (inTag && b != '>');
        if (endsLine(at)) {
            lastOnLine = 0;
        } else if (b != ' ' && b != '\t' && b != '\f') {
            lastCode = b;
            lastOnLine = b;
        }
        // A backslash before a line end continues the line, and one before another backslash does not.
        return at
                + (b != '\\'
                        ? 1
                        : standsAt("\\\r\n", at)
                                ? 3
                                : standsAt("\\\n", at) || standsAt("\\\r", at) || standsAt("\\\\", at) ? 2 : 1);
    }

    /** Marks a comment or a string from {@code start} on, and returns where the code after it or within it starts. */
    private int readDelimited(Delimited kind, int start, int inside) {
        int at = inside;
        while (at < limit && !standsAt(kind.close(), at) && (kind.has(Feature.MULTILINE) || !endsLine(at))) {
            if (kind.has(Feature.INTERPOLATES) && standsAt("${", at)) {
                interpolations.addLast(new Interpolation(kind));
                mark(kind, start, at);
                return at + "${".length();
            }
            at += kind.has(Feature.ESCAPES) && text[at] == '\\' ? 2 : 1;
        }
        int end = Math.min(limit, standsAt(kind.close(), at) ? at + kind.close().length() : at);
        mark(kind, start, end);
        return end;
    }

    private void mark(Delimited kind, int start, int end) {
        map.begin(start, kind.region());
        map.begin(end, Region.CODE);
        if (kind.region() == Region.COMMENT) {
            return;
        }
        // A string is a value, so a slash after it is a division.
        lastCode = '"';
        lastOnLine = '"';
    }
}
