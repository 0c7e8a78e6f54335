package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.NamedSets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Tells whether text keeps to one script, in the sense of Unicode's Technical Standard 39. */
final class ScriptRuns {
    private static final CharSet NEUTRAL = union("Common", "Inherited");
    private static final CharSet DIGITS = Objects.requireNonNull(NamedSets.value("gc", "nd"));

    /** The characters of each script, and of each mixture in which Han is written. */
    private static final List<CharSet> SCRIPTS = scripts();

    private ScriptRuns() {}

    private static List<CharSet> scripts() {
        List<CharSet> scripts = new ArrayList<>(
                List.of(union("Han", "Hiragana", "Katakana"), union("Han", "Hangul"), union("Han", "Bopomofo")));
        for (Character.UnicodeScript script : Character.UnicodeScript.values()) {
            if (script != Character.UnicodeScript.UNKNOWN) {
                scripts.add(union(script.name()));
            }
        }
        return scripts;
    }

    private static CharSet union(String... scripts) {
        CharSet all = CharSet.NONE;
        for (String script : scripts) {
            all = all.union(Objects.requireNonNullElse(NamedSets.value("scx", script), CharSet.NONE));
        }
        return all;
    }

    static boolean isOne(byte[] text, int start, int end) {
        if (start >= end || start + Utf8.width(Utf8.at(text, start, end)) == end) {
            return true;
        }
        List<CharSet> possible = new ArrayList<>(SCRIPTS);
        int zero = -1;
        for (int at = start; at < end && !possible.isEmpty(); ) {
            int c = Utf8.at(text, at, end);
            if (!NEUTRAL.contains(c)) {
                possible.removeIf(script -> !script.contains(c));
            }
            if (DIGITS.contains(c)) {
                if (zero >= 0 && zero != zeroOf(c)) {
                    return false;
                }
                zero = zeroOf(c);
            }
            at += Utf8.width(c);
        }
        return !possible.isEmpty();
    }

    /** Returns the zero of a digit's set of ten. Several such sets may adjoin. */
    private static int zeroOf(int digit) {
        int first = digit;
        while (DIGITS.contains(first - 1)) {
            first--;
        }
        return digit - (digit - first) % 10;
    }
}
