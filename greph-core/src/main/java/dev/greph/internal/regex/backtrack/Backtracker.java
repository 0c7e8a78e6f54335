package dev.greph.internal.regex.backtrack;

import dev.greph.internal.regex.tree.Family;
import dev.greph.internal.regex.tree.NamedSets;
import dev.greph.internal.regex.tree.Node;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.joni.Matcher;
import org.joni.Option;
import org.joni.Regex;
import org.joni.Region;
import org.joni.Syntax;
import org.joni.WarnCallback;
import org.joni.exception.JOniException;
import org.joni.exception.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A tree compiled by joni. It is immutable and thread-safe. */
public final class Backtracker {
    /** The work limit of one search. joni can limit only time, so it is set far above what a sane pattern needs. */
    private static final long BASE_NANOS = TimeUnit.SECONDS.toNanos(5);

    private static final long NANOS_PER_BYTE = 1000;

    private final Regex regex;
    private final @Nullable Regex longest;
    private final List<Integer> groups;

    /** How a search ended. */
    public enum Outcome {
        MATCH,
        NO_MATCH,
        LIMIT_EXCEEDED
    }

    /** Compiles a tree, or throws {@link IllegalArgumentException} if joni cannot run it. */
    public Backtracker(Node root, Family family, boolean prefersLongest) {
        boolean unicode = family != Family.ASCII;
        var source = new JoniSource(root, unicode);
        groups = source.groups;
        byte[] pattern = source.text.toString().getBytes(StandardCharsets.US_ASCII);
        Encoding encoding = unicode ? new LenientUtf8(NamedSets.shorthand(family, 'w')) : ASCIIEncoding.INSTANCE;
        regex = compile(pattern, Option.NONE, encoding);
        longest = prefersLongest ? compile(pattern, Option.FIND_LONGEST, encoding) : null;
    }

    private static Regex compile(byte[] pattern, int options, Encoding encoding) {
        try {
            return new Regex(pattern, 0, pattern.length, options, encoding, Syntax.RUBY, WarnCallback.NONE);
        } catch (JOniException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** Searches from {@code at} on, and stores the start and end of each group at twice its number, or -1. */
    public Outcome find(byte[] bytes, int from, int to, int at, int[] slots) {
        long limit = BASE_NANOS + NANOS_PER_BYTE * (to - at);
        try {
            int position = at;
            while (position <= to) {
                Matcher matcher = regex.matcher(bytes, from, to, limit);
                int start = matcher.searchInterruptible(position, to, Option.NONE);
                if (start < 0) {
                    break;
                }
                if (longest != null) {
                    matcher = longest.matcher(bytes, from, to, limit);
                    matcher.matchInterruptible(from + start, to, Option.NONE);
                }
                int skipTo = readGroups(matcher.getEagerRegion(), from, slots);
                if (skipTo < 0) {
                    return Outcome.MATCH;
                }
                position = Math.max(skipTo, from + start + 1);
            }
            return Outcome.NO_MATCH;
        } catch (InterruptedException e) {
            if (e instanceof TimeoutException) {
                return Outcome.LIMIT_EXCEEDED;
            }
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Returns where to search again if the match only marks text to skip, and otherwise -1. */
    private int readGroups(Region region, int base, int[] slots) {
        Arrays.fill(slots, -1);
        for (int group = 0; group < groups.size(); group++) {
            int ours = groups.get(group);
            if (region.getBeg(group) >= 0 && ours == JoniSource.SKIP_MARK) {
                return base + region.getBeg(group);
            } else if (region.getBeg(group) >= 0) {
                slots[2 * ours] = base + region.getBeg(group);
                slots[2 * ours + 1] = base + region.getEnd(group);
            }
        }
        return -1;
    }
}
