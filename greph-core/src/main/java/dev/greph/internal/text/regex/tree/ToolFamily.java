package dev.greph.internal.text.regex.tree;

/** Whose idea of letters, words and case applies. The tools agree on ASCII and differ beyond it. */
public enum ToolFamily {
    ASCII("ascii="),
    RUST("rust="),
    PERL("perl="),
    /** As the C library has them in a UTF-8 locale. */
    GNU("gnu=");

    final String tablePrefix;

    ToolFamily(String tablePrefix) {
        this.tablePrefix = tablePrefix;
    }

    /** Returns a set with the other cases of its members added. */
    public CharSet fold(CharSet set) {
        String orbits = orbits();
        CharSet folding = this == ASCII ? set.intersect(CharSet.ASCII) : set;
        var folded = new CharSet.Builder().add(set);
        int size = orbits.length() / 4;
        for (int range = 0; range < folding.rangeCount(); range++) {
            for (int entry = firstEntryFrom(orbits, folding.first(range)); entry < size; entry++) {
                int member = NamedSets.number(orbits, 2 * entry);
                if (member > folding.last(range)) {
                    break;
                }
                int other = NamedSets.number(orbits, 2 * entry + 1);
                while (other != member) {
                    if (this != ASCII || other < 0x80) {
                        folded.add(other, other);
                    }
                    other = NamedSets.number(orbits, 2 * firstEntryFrom(orbits, other) + 1);
                }
            }
        }
        return folded.build();
    }

    /** Whether two different characters are cases of one letter. */
    boolean areCases(int first, int second) {
        if (first < 0x80 && second < 0x80) {
            return (first ^ second) == 0x20 && Character.isLetter(first);
        }
        String orbits = orbits();
        int entry = firstEntryFrom(orbits, first);
        if (this == ASCII || entry == orbits.length() / 4 || NamedSets.number(orbits, 2 * entry) != first) {
            return false;
        }
        int other = NamedSets.number(orbits, 2 * entry + 1);
        while (other != first && other != second) {
            other = NamedSets.number(orbits, 2 * firstEntryFrom(orbits, other) + 1);
        }
        return other == second;
    }

    /** Returns the table of case folds. Rust and PCRE2 use simple folding; GNU grep joins what has the same upper case. */
    private String orbits() {
        return this == GNU ? EverydayTables.UPPER_CASE_FOLDS : EverydayTables.SIMPLE_FOLDS;
    }

    private static int firstEntryFrom(String orbits, int member) {
        int low = 0;
        int high = orbits.length() / 4;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (NamedSets.number(orbits, 2 * middle) < member) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
