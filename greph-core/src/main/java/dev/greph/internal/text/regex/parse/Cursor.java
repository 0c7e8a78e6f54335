package dev.greph.internal.text.regex.parse;

/** A place in a pattern, read by code points. */
final class Cursor {
    static final int END = -1;

    final String text;
    int at;

    Cursor(String text) {
        this.text = text;
    }

    boolean atEnd() {
        return at >= text.length();
    }

    int peek() {
        return atEnd() ? END : text.codePointAt(at);
    }

    /** Returns the char so many places further on. */
    int peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : END;
    }

    int next() {
        int c = peek();
        at += c == END ? 0 : Character.charCount(c);
        return c;
    }

    boolean sees(String expected) {
        return text.startsWith(expected, at);
    }

    boolean take(char expected) {
        boolean found = peek() == expected;
        at += found ? 1 : 0;
        return found;
    }

    boolean take(String expected) {
        boolean found = sees(expected);
        at += found ? expected.length() : 0;
        return found;
    }

    /** Consumes text and the terminator after it, and returns the text. */
    String upTo(String terminator, String reasonIfMissing) {
        int end = text.indexOf(terminator, at);
        if (end < 0) {
            at = text.length();
            throw faultHere(reasonIfMissing);
        }
        String taken = text.substring(at, end);
        at = end + terminator.length();
        return taken;
    }

    /** Reads at most so many ASCII digits. Returns -1 for none, and saturates above the range of an int. */
    long number(int radix, int maxDigits) {
        long value = -1;
        for (int left = maxDigits; left > 0 && peek() < 0x80 && Character.digit(peek(), radix) >= 0; left--) {
            value = Math.min(1L << 40, Math.max(value, 0) * radix + Character.digit(next(), radix));
        }
        return value;
    }

    long decimal() {
        return number(10, Integer.MAX_VALUE);
    }

    /** Returns an error that points at the text read since {@code start}. */
    SyntaxFault fault(String reason, int start) {
        return new SyntaxFault(reason, start, at);
    }

    SyntaxFault needsBacktracking(String reason, int start) {
        return new SyntaxFault(reason, start, at, true);
    }

    /** Blames the next character. */
    SyntaxFault faultHere(String reason) {
        return new SyntaxFault(reason, at, at + 1);
    }
}
