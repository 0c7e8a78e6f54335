package dev.greph.internal.text.match;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.LiteralFinder;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.regex.backtrack.Backtracker;
import dev.greph.internal.text.regex.literal.LiteralSet;
import dev.greph.internal.text.regex.literal.Requirements;
import dev.greph.text.MatchLimitException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Scans for literals first, runs automata on the lines that have one, and backtracks only on what they accept. */
public final class QueryMatcher implements TextMatcher {
    /** A false positive of the prefilter costs about as much as running the DFA over this many bytes. */
    private static final int FALSE_HIT_COST = 48;

    /** A prefilter earns credit for the bytes that it skips and pays for each false positive. It can save up this much. */
    private static final int MAX_CREDIT = 16 << 10;

    /** For how many bytes a prefilter is switched off once its credit is spent. Later text may suit it again. */
    private static final int REST_BYTES = 1 << 20;

    /** The prefilter's effectiveness is evaluated after this many false positives. */
    private static final int HITS_PER_TRIAL = 256;

    /** A prefilter that skips fewer bytes than this per false positive is compared with the alternative. */
    private static final int SHORT_SKIP = 512;

    private static final byte[] NO_TEXT = {};

    public final CompiledQuery query;
    private final Automata automata;
    private final Engines engines;
    private final byte terminator;
    private final int[] slots;
    private final List<TextMatcher> bare = new ArrayList<>();
    private long credit = MAX_CREDIT;
    private long restLeft;

    // The prefilter that findLine uses and the other one,
    // with the bytes that each skipped in its present or last trial.
    private @Nullable LiteralFinder linePrefilter;
    private @Nullable LiteralFinder sparePrefilter;
    private long skipped;
    private long spareSkipped = Long.MAX_VALUE;
    private int falseHits;
    private @Nullable Backtracker backtracker;

    // The text of the last match, kept so that its groups can be computed on demand.
    private byte[] text = NO_TEXT;
    private int textFrom;
    private int textTo;
    private boolean groupsKnown;

    QueryMatcher(CompiledQuery query) {
        this.query = query;
        automata = query.automata;
        linePrefilter = automata.prefilter;
        terminator = (byte) (query.lineTerminator == LineTerminator.NUL ? 0 : '\n');
        engines = new Engines(query, terminator);
        slots = new int[2 * query.groupCount + 2];
        for (CompiledQuery each : query.barePatterns) {
            bare.add(each.matcher());
        }
    }

    @Override
    public int findLine(byte[] bytes, int from, int to) {
        if (query.spansLines) {
            return find(bytes, from, to, from) && (start() < to || (to > from && bytes[to - 1] != terminator))
                    ? start()
                    : -1;
        }
        return query.confirmsLines ? findConfirmed(bytes, from, to) : findCandidate(bytes, from, to);
    }

    /**
     * Returns an index in or before the first line that can match, or -1 if none can. The answer is also true for a binary
     * file, in which each NUL will end a line.
     */
    public int skipToCandidate(byte[] bytes, int from, int to) {
        return linePrefilter == null ? from : linePrefilter.find(bytes, from, to);
    }

    /** Returns literals one of which is in every text that has a match. */
    public LiteralSet requiredLiterals() {
        return automata.literals.rarest();
    }

    /** Returns the literals and classes that a text must contain in order to match. */
    public Requirement requirement() {
        return new Requirement.All(List.of(Requirements.of(automata.root), Requirements.ofClasses(automata.root)));
    }

    private int findConfirmed(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to) {
            int hit = query.seesBareLineFeed ? skipToCandidate(bytes, at, to) : findCandidate(bytes, at, to);
            if (hit < 0) {
                break;
            }
            int lineStart = lineStart(bytes, at, hit);
            at = lineEnd(bytes, hit, to);
            int contentEnd = bytes[at - 1] == terminator ? at - 1 : at;
            if (query.lineTerminator == LineTerminator.CRLF && contentEnd < at && contentEnd > lineStart) {
                contentEnd -= bytes[contentEnd - 1] == '\r' ? 1 : 0;
            }
            boolean withLineFeed = query.seesBareLineFeed && contentEnd == at - 1;
            if (hasMatch(bytes, lineStart, contentEnd)
                    || (withLineFeed && find(bytes, lineStart, at, lineStart) && start() < at)) {
                return lineStart;
            }
        }
        return -1;
    }

    private boolean hasMatch(byte[] bytes, int from, int to) {
        return (query.backtracking.always && bare.isEmpty())
                ? backtrack(bytes, from, to, from, true)
                : find(bytes, from, to, from);
    }

    private int findCandidate(byte[] bytes, int from, int to) {
        LiteralFinder prefilter = linePrefilter;
        if (prefilter == null) {
            return engines.findLine(bytes, from, to);
        } else if (automata.prefilterDecides) {
            return prefilter.find(bytes, from, to);
        }
        int at = from;
        while (at < to && restLeft <= 0) {
            int hit = prefilter.find(bytes, at, to);
            int lineStart = hit < 0 ? to : lineStart(bytes, at, hit);
            credit = Math.min(MAX_CREDIT, credit + lineStart - at);
            skipped += lineStart - at;
            if (hit < 0) {
                return -1;
            }
            at = lineEnd(bytes, hit, to);
            int found = engines.findLine(bytes, lineStart, at);
            if (found >= 0) {
                return found;
            }
            if (++falseHits == HITS_PER_TRIAL) {
                prefilter = endTrial(prefilter);
            }
            credit -= FALSE_HIT_COST;
            if (credit < 0) {
                credit = MAX_CREDIT;
                restLeft = REST_BYTES;
            }
        }
        int found = at < to ? engines.findLine(bytes, at, to) : -1;
        restLeft -= (found < 0 ? to : found) - at;
        return found;
    }

    /**
     * Chooses the prefilter to use from now on. The estimate of whether the literal or the classes are rarer may be
     * wrong for this text.
     */
    private LiteralFinder endTrial(LiteralFinder tried) {
        LiteralFinder chosen = tried;
        if (skipped < (long) SHORT_SKIP * HITS_PER_TRIAL && skipped < spareSkipped) {
            LiteralFinder spare = spareSkipped == Long.MAX_VALUE ? automata.alternativePrefilter() : sparePrefilter;
            chosen = spare == null ? tried : spare;
            sparePrefilter = tried;
            spareSkipped = spare == null ? 0 : skipped;
        }
        linePrefilter = chosen;
        skipped = 0;
        falseHits = 0;
        return chosen;
    }

    private int lineStart(byte[] bytes, int floor, int within) {
        return Math.max(floor, ByteScans.lastIndexOf(bytes, floor, within, terminator) + 1);
    }

    private int lineEnd(byte[] bytes, int within, int ceiling) {
        int found = ByteScans.indexOf(bytes, within, ceiling, terminator);
        return found < 0 ? ceiling : found + 1;
    }

    @Override
    public boolean find(byte[] bytes, int from, int to, int at) {
        boolean found = findNext(bytes, from, to, at);
        while (found
                && slots[0] == slots[1]
                && !bare.isEmpty()
                && !EmptyWords.countsAt(bare, bytes, from, to, slots[0])) {
            found = slots[0] < to && findNext(bytes, from, to, slots[0] + 1);
        }
        return found;
    }

    private boolean findNext(byte[] bytes, int from, int to, int at) {
        text = bytes;
        textFrom = from;
        textTo = to;
        groupsKnown = false;
        LiteralFinder prefilter = automata.prefilter;
        Backtracking backtracking = query.backtracking;
        if (backtracking.always) {
            int earliest = Math.max(from, at - backtracking.reachBehind);
            boolean ruledOut = prefilter != null && query.spansLines && prefilter.find(bytes, earliest, to) < 0;
            return !ruledOut && backtrack(bytes, from, to, at, false);
        }
        if (prefilter != null && (query.spansLines || automata.literalLength > 0)) {
            int hit = prefilter.find(bytes, at, to);
            if (hit < 0 || automata.literalLength > 0) {
                return hit >= 0 && matched(hit, hit + automata.literalLength);
            }
        }
        int first = at;
        boolean wholeCharacters = query.splitsCharacters ? !automata.symbols.areBytes() : query.unicode;
        while (wholeCharacters && Utf8.splits(bytes, from, first, to)) {
            if (query.splitsCharacters && engines.groups(bytes, from, to, first, first) != null) {
                return matched(first, first);
            }
            first++;
        }
        boolean found = engines.find(bytes, from, to, first);
        if (backtracking.doubts(bytes, from, to, at, found ? engines.start : -1, engines.end)) {
            return backtrack(bytes, from, to, at, false);
        }
        return found && matched(engines.start, engines.end);
    }

    private boolean matched(int start, int end) {
        slots[0] = start;
        slots[1] = end;
        return true;
    }

    private boolean backtrack(byte[] bytes, int from, int to, int at, boolean anyWillDo) {
        if (backtracker == null) {
            backtracker = new Backtracker(query.backtracking.bytecode(), slots);
        }
        groupsKnown = true;
        int first = query.backtracking.firstStart(bytes, from, to, at);
        Backtracker.Ending outcome = backtracker.find(bytes, from, to, first, anyWillDo);
        if (outcome == Backtracker.Ending.LIMIT_EXCEEDED) {
            throw new MatchLimitException();
        }
        return outcome == Backtracker.Ending.MATCH;
    }

    @Override
    public int start(int group) {
        return slot(2 * group);
    }

    @Override
    public int end(int group) {
        return slot(2 * group + 1);
    }

    private int slot(int index) {
        if (index > 1 && !groupsKnown) {
            int[] found = engines.groups(text, textFrom, textTo, slots[0], slots[1]);
            System.arraycopy(Objects.requireNonNull(found), 2, slots, 2, slots.length - 2);
            groupsKnown = true;
        }
        return slots[index];
    }

    @Override
    public int groupCount() {
        return query.groupCount;
    }

    @Override
    public int groupNamed(String name) {
        return query.groupNames.getOrDefault(name, -1);
    }
}
