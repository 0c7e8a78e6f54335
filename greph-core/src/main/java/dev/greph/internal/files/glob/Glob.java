package dev.greph.internal.files.glob;

import dev.greph.internal.bytes.OsStrings;
import java.util.BitSet;
import java.util.List;

/** A glob in ripgrep's dialect. Matching tracks the set of all reachable positions, so it never backtracks. */
public record Glob(List<Part> parts) {

    sealed interface Part {}

    /** One byte of a set, or with {@code repeats} any number of them. */
    record Bytes(BitSet members, boolean repeats) implements Part {}

    record Choice(List<List<Part>> branches) implements Part {}

    /**
     * Parses a glob in which only {@code **} crosses directories.
     *
     * @throws dev.greph.text.PatternException if it is malformed
     */
    public static Glob parse(String glob) {
        return new GlobParser(glob, glob, false, false).parse();
    }

    /** Parses a glob in which a star or a question mark may also stand for a slash, as in the files of a rule. */
    public static Glob parseLoosely(String glob, boolean ignoresCase) {
        var parser = new GlobParser(glob, glob, ignoresCase, false);
        parser.crossesDirectories = true;
        return parser.parse();
    }

    public boolean matches(String path) {
        byte[] bytes = OsStrings.encode(path);
        var start = new BitSet();
        start.set(0);
        return advance(parts, bytes, start).get(bytes.length);
    }

    private static BitSet advance(List<Part> parts, byte[] bytes, BitSet starts) {
        BitSet places = starts;
        for (int i = 0; i < parts.size() && !places.isEmpty(); i++) {
            var reached = new BitSet();
            if (parts.get(i) instanceof Bytes part) {
                if (part.repeats) {
                    reached.or(places);
                }
                BitSet sources = part.repeats ? reached : places;
                for (int at = sources.nextSetBit(0); at >= 0 && at < bytes.length; at = sources.nextSetBit(at + 1)) {
                    if (part.members.get(bytes[at] & 0xFF)) {
                        reached.set(at + 1);
                    }
                }
            } else {
                for (List<Part> branch : ((Choice) parts.get(i)).branches) {
                    reached.or(advance(branch, bytes, places));
                }
            }
            places = reached;
        }
        return places;
    }
}
