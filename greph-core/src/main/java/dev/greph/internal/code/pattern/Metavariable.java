package dev.greph.internal.code.pattern;

import dev.greph.code.Dialect;
import java.util.ArrayList;
import java.util.List;

/**
 * A metavariable in the text of a pattern or a template. This class is the only reader of that syntax.
 *
 * <p>A metavariable is one to three dollar signs and a name in capitals, digits and underscores. In Greph's dialect the name
 * starts with no digit, so {@code $1} is plain text, and {@code \$HOME} is the plain text {@code $HOME}.
 *
 * @param name empty only for a bare {@code $$$}
 * @param dollars 1 for a named node, 2 for any node and 3 for a list
 * @param isEscaped whether a backslash before {@code start} makes it plain text
 */
public record Metavariable(String name, int dollars, int start, int end, boolean isEscaped) {
    private static final int LIST = 3;

    /** Returns all that are in a text, escaped ones included. A custom language may have another marker than {@code $}. */
    public static List<Metavariable> allIn(String text, String marker, Dialect dialect) {
        List<Metavariable> found = new ArrayList<>();
        int at = text.indexOf(marker);
        while (at >= 0) {
            int dollars = 1;
            while (dollars < LIST && text.startsWith(marker, at + dollars * marker.length())) {
                dollars++;
            }
            int nameStart = at + dollars * marker.length();
            int end = nameStart;
            if (dialect == Dialect.AST_GREP || isNameStart(charAt(text, end))) {
                while (isNameStart(charAt(text, end)) || (charAt(text, end) >= '0' && charAt(text, end) <= '9')) {
                    end++;
                }
            }
            boolean isOne = end > nameStart
                    || (dollars == LIST
                            && (!text.startsWith(marker, end)
                                    || (dialect == Dialect.GREPH && text.startsWith("${", end))));
            if (isOne) {
                // After a name, a backslash separates PHP's namespaces. After another backslash, it is itself escaped.
                boolean isEscaped = dialect == Dialect.GREPH
                        && charAt(text, at - 1) == '\\'
                        && charAt(text, at - 2) != '\\'
                        && !isWordPart(charAt(text, at - 2));
                found.add(new Metavariable(text.substring(nameStart, end), dollars, at, end, isEscaped));
            }
            at = text.indexOf(marker, isOne ? end : at + 1);
        }
        return found;
    }

    /** Returns the names that a pattern may bind, each of a list or of one node. */
    public static List<String> namesIn(String pattern, char marker, boolean withLists) {
        List<String> names = new ArrayList<>();
        for (Metavariable variable : allIn(pattern, String.valueOf(marker), Dialect.AST_GREP)) {
            if (variable.captures() && (withLists || !variable.isList())) {
                names.add(variable.name);
            }
        }
        return names;
    }

    public boolean isList() {
        return dollars == LIST;
    }

    /** Whether it binds its name. One that starts with an underscore does not. */
    public boolean captures() {
        return !name.isEmpty() && !name.startsWith("_");
    }

    /**
     * Whether it is adjacent to a word, as in {@code get$NAME}. A template then concatenates the two, while a pattern
     * reads them as one plain identifier.
     */
    public boolean isPartOfWordIn(String text) {
        return isWordPart(charAt(text, start - 1)) || charAt(text, start - 1) == '$' || isWordPart(charAt(text, end));
    }

    static boolean isNameStart(int c) {
        return c == '_' || (c >= 'A' && c <= 'Z');
    }

    /** Whether a char, or a byte of UTF-8, may be part of a name in code. */
    public static boolean isWordPart(int c) {
        return c < 0 || c >= 0x80 || c == '_' || Character.isLetterOrDigit(c);
    }

    /** Returns 0 outside the text. */
    public static char charAt(String text, int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : 0;
    }
}
