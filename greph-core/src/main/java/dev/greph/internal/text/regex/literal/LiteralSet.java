package dev.greph.internal.text.regex.literal;

import dev.greph.internal.bytes.Needle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Alternative literals, with a guess at what scanning for them costs. Costs are fractions of what a DFA costs per byte. */
public final class LiteralSet {
    /** The set of the empty literal, which occurs in every text and so rules out nothing. */
    static final LiteralSet ANYWHERE = new LiteralSet(List.of(Needle.EMPTY));

    private static final int MAX_PRODUCT = 64;
    private static final int MAX_LENGTH = 255;
    private static final int MAX_IN_BUCKETS = 32;
    private static final int MAX_SAMPLED = 256;

    /** Letters in real words are correlated, so the rarity of each letter after the first is discounted by this factor. */
    static final double CORRELATION = 0.6;

    /** The cost of finding a hit's line and running the automaton over it, in bytes of plain scanning. */
    static final double HIT_COST = 120;

    private final List<Needle> needles;
    private final int shortest;
    private final int longest;
    private double frequency = -1;

    LiteralSet(List<Needle> needles) {
        this.needles = needles;
        int least = Integer.MAX_VALUE;
        int most = 0;
        for (Needle needle : needles) {
            least = Math.min(least, needle.length());
            most = Math.max(most, needle.length());
        }
        shortest = least;
        longest = most;
    }

    public List<Needle> needles() {
        return needles;
    }

    public int longest() {
        return longest;
    }

    /** Whether some text holds none of the literals. */
    public boolean rulesOutText() {
        return shortest > 0;
    }

    static LiteralSet union(List<LiteralSet> sets) {
        var all = new LinkedHashSet<Needle>();
        for (LiteralSet set : sets) {
            all.addAll(set.needles);
        }
        return new LiteralSet(new ArrayList<>(all));
    }

    /**
     * Returns each literal of this set concatenated with each of the other set, or null if the result would be too
     * large.
     */
    @Nullable
    LiteralSet then(LiteralSet others) {
        if (longest == 0 && needles.size() == 1) {
            return others;
        } else if (others.longest == 0 && others.needles.size() == 1) {
            return this;
        } else if ((long) needles.size() * others.needles.size() > MAX_PRODUCT
                || longest + others.longest > MAX_LENGTH) {
            return null;
        }
        List<Needle> product = new ArrayList<>();
        for (Needle left : needles) {
            for (Needle right : others.needles) {
                product.add(left.then(right));
            }
        }
        return new LiteralSet(product);
    }

    /** Returns roughly how often, per byte of source code, one of the literals starts. */
    double frequency() {
        if (frequency < 0) {
            double sum = 0;
            for (Needle needle : needles) {
                double bits = 0;
                for (int i = 0; i < needle.length(); i++) {
                    bits += needle.rarity(i) * (i == 0 ? 1 : CORRELATION);
                }
                sum += Math.scalb(1.0, -(int) bits);
            }
            frequency = sum;
        }
        return frequency;
    }

    /** Whether the literals are so many that a lazy DFA would spend its time on making states. */
    public boolean isLarge() {
        return needles.size() > MAX_SAMPLED;
    }

    public double cost() {
        int count = needles.size();
        double sampling = isLarge() || shortest < 4 ? 0.9 : 0.15 + 0.5 / (shortest - 3);
        double scan = count <= 4 ? 0.04 * count : count <= MAX_IN_BUCKETS ? Math.min(0.25, sampling) : sampling;
        return scan + HIT_COST * frequency();
    }
}
