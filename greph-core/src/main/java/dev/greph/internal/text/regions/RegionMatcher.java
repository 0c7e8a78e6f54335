package dev.greph.internal.text.regions;

import dev.greph.code.Region;
import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.text.match.MatchCursor;
import dev.greph.internal.text.match.TextMatcher;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Finds only the matches that lie wholly within some regions of one text. A match that would run out of its region is
 * searched for again with the text cut off there, so {@code note.*} stops at the end of a comment. It also stops before the
 * closing delimiter, unless it began with the opening one or cannot match without the closing one.
 */
public final class RegionMatcher implements TextMatcher {
    /** Where one delimiter ends with another, the longer comes first. */
    private static final List<String> COMMENT_CLOSERS = List.of("*/", "-->", "-}", "]]", "#>");

    private static final List<String> STRING_CLOSERS = List.of("\"\"\"", "'''", "\"", "'", "`", "\"#", "]]>", "]]");

    private final TextMatcher matcher;
    private final Set<Region> wanted;
    private final Supplier<RegionMap> regions;
    private MatchCursor.Place place = new MatchCursor.Place(0, 0, 0);

    /** Takes the map lazily, since making it may take a parse, which a text without matches does not need. */
    public RegionMatcher(TextMatcher matcher, Set<Region> wanted, Supplier<RegionMap> regions) {
        this.matcher = matcher;
        this.wanted = wanted;
        this.regions = regions;
    }

    /** Returns the arguments with which the plain matcher finds the last match again. */
    public MatchCursor.Place place() {
        return place;
    }

    @Override
    public boolean find(byte[] bytes, int from, int to, int at) {
        int next = at;
        while (next <= to && search(bytes, from, to, next)) {
            RegionMap map = regions.get();
            int start = matcher.start();
            int end = matcher.end();
            next = map.endAt(start);
            if (!wanted.contains(map.regionAt(start))) {
                continue;
            } else if (wanted.contains(Region.CODE)) {
                while (next < end && wanted.contains(map.regionAt(next))) {
                    next = map.endAt(next);
                }
            } else {
                int contentEnd = contentEnd(bytes, Math.min(next, bytes.length), map.regionAt(start));
                if (start < contentEnd && contentEnd < end && !opensLiteral(map, bytes, start, contentEnd)) {
                    if (search(bytes, from, contentEnd, start) && matcher.start() == start) {
                        return true;
                    } else if (end <= next) {
                        return search(bytes, from, to, start);
                    }
                }
            }
            if (end <= next || (search(bytes, from, next, start) && matcher.start() < next)) {
                return true;
            }
        }
        return false;
    }

    private boolean search(byte[] bytes, int from, int to, int at) {
        place = new MatchCursor.Place(from, to, at);
        return matcher.find(bytes, from, to, at);
    }

    /** The part of a string that follows an interpolation starts a stretch too, but has no opening quote. */
    private static boolean opensLiteral(RegionMap map, byte[] bytes, int start, int contentEnd) {
        return start == map.startAt(start)
                && (map.regionAt(start) == Region.COMMENT
                        || bytes[start] == '['
                        || ByteScans.indexOf(bytes, start, contentEnd, bytes[contentEnd]) >= 0);
    }

    /** Returns where a comment or a string ends without its closing delimiter. */
    private static int contentEnd(byte[] bytes, int end, Region region) {
        int tailStart = Math.max(0, end - 3);
        String tail = new String(bytes, tailStart, end - tailStart, StandardCharsets.ISO_8859_1);
        for (String closer : region == Region.COMMENT ? COMMENT_CLOSERS : STRING_CLOSERS) {
            if (tail.endsWith(closer)) {
                return end - closer.length();
            }
        }
        return end;
    }

    @Override
    public int findLine(byte[] bytes, int from, int to) {
        return matcher.findLine(bytes, from, to);
    }

    @Override
    public int start(int group) {
        return matcher.start(group);
    }

    @Override
    public int end(int group) {
        return matcher.end(group);
    }

    @Override
    public int groupCount() {
        return matcher.groupCount();
    }

    @Override
    public int groupNamed(String name) {
        return matcher.groupNamed(name);
    }
}
