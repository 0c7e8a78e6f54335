package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.NamedSets;
import dev.greph.internal.text.regex.tree.SearchRules;
import java.util.Objects;

/** Finds the extended grapheme clusters of Unicode's Annex 29. Like PCRE2, it lacks the rule for Indic conjuncts. */
final class Graphemes {
    /** Below this code point, the only character that forms a cluster with its neighbour by its own properties is CR. */
    private static final int FIRST_JOINING = 0x300;

    private enum Kind {
        CONTROL("gcb", "control"),
        EXTEND("gcb", "extend"),
        JOINER("gcb", "zwj"),
        SPACING_MARK("gcb", "spacingmark"),
        PREPEND("gcb", "prepend"),
        REGIONAL("gcb", "regionalindicator"),
        L("gcb", "l"),
        V("gcb", "v"),
        T("gcb", "t"),
        LV("gcb", "lv"),
        LVT("gcb", "lvt"),
        PICTOGRAPH("is", "extendedpictographic"),
        OTHER("gc", "any");

        private static final Kind[] ALL = values();

        @SuppressWarnings("ImmutableEnumChecker") // A CharSet never changes.
        private final CharSet members;

        Kind(String property, String value) {
            members = Objects.requireNonNull(NamedSets.value(property, value));
        }

        static Kind of(int c) {
            int index = 0;
            while (c != '\r' && c != '\n' && !ALL[index].members.contains(c)) {
                index++;
            }
            return ALL[index];
        }
    }

    private Graphemes() {}

    /** Returns the index after the cluster that starts at an index, or -1 if no character is there. */
    static int end(byte[] text, int from, int start, int end, SearchRules rules) {
        boolean utf8 = rules.utf8();
        if (start + 1 < end && text[start] == '\r' && text[start + 1] == '\n') {
            return start + 2;
        }
        int last = start == end ? Utf8.INVALID : utf8 ? Utf8.at(text, start, end) : 0;
        if (last == Utf8.INVALID) {
            return -1;
        }
        int at = start + Utf8.width(last);
        while (utf8 && at < end) {
            int next = Utf8.at(text, at, end);
            if (next == Utf8.INVALID
                    || Math.max(last, next) < FIRST_JOINING
                    || !joins(text, from, start, at, next, rules)) {
                break;
            }
            last = next;
            at += Utf8.width(next);
        }
        return at;
    }

    private static boolean joins(byte[] text, int from, int start, int at, int next, SearchRules rules) {
        int last = Utf8.before(text, start, at);
        Kind before = Kind.of(last);
        Kind after = Kind.of(next);
        if (before == Kind.CONTROL || after == Kind.CONTROL) {
            return false;
        } else if (after == Kind.EXTEND || after == Kind.JOINER || after == Kind.SPACING_MARK) {
            return true;
        }
        return switch (before) {
            case PREPEND -> true;
            case L -> after == Kind.L || after == Kind.V || after == Kind.LV || after == Kind.LVT;
            case V, LV -> after == Kind.V || after == Kind.T;
            case T, LVT -> after == Kind.T;
            case JOINER -> after == Kind.PICTOGRAPH && followsPictograph(text, start, at - Utf8.width(last));
            // Each regional indicator takes four bytes, and they join in pairs.
            case REGIONAL ->
                after == Kind.REGIONAL
                        && (rules.followsJit() || (at - runStart(text, from, at, Kind.REGIONAL)) % 8 != 0);
            default -> false;
        };
    }

    private static boolean followsPictograph(byte[] text, int from, int at) {
        int start = runStart(text, from, at, Kind.EXTEND);
        return start > from && Kind.PICTOGRAPH.members.contains(Utf8.before(text, from, start));
    }

    private static int runStart(byte[] text, int from, int end, Kind kind) {
        int start = end;
        while (start > from && kind.members.contains(Utf8.before(text, from, start))) {
            start -= Utf8.width(Utf8.before(text, from, start));
        }
        return start;
    }
}
