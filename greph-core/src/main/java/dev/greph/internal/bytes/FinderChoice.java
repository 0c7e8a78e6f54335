package dev.greph.internal.bytes;

import java.util.List;

/**
 * Chooses the algorithm for a set of needles or a sequence of classes. Costs are multiples of one scan for a single needle's probes, as
 * KernelBenchmark measures them.
 */
final class FinderChoice {
    private static final int SHIFT_OR_COST = 10;
    private static final int TEDDY_COST = 3;

    /** The cost of sampling at every byte. A longer stride lowers it. */
    private static final int SAMPLING_COST = 28;

    /**
     * Needles shorter than this match so often that restarting several scans after each match costs more than the scans
     * do.
     */
    private static final int MIN_SELECTIVE_LENGTH = 3;

    /** Where range probes are expected to hit more often than this, checking their hits costs more than shift-or. */
    private static final double MAX_PROBE_FREQUENCY = 0.002;

    private FinderChoice() {}

    static LiteralFinder fastestFor(List<AsciiClass> classes, boolean stopsAtNonAscii) {
        double frequency = 1;
        for (int offset : new RangeProbes(classes, stopsAtNonAscii).offsets) {
            frequency *= classes.get(offset).withoutGaps().frequency();
        }
        if (frequency <= MAX_PROBE_FREQUENCY) {
            return new ClassProbeFinder(classes, stopsAtNonAscii, ByteScans.KERNELS);
        }
        return ByteScans.KERNELS.hasVectorTables() && ClassRunFinder.suits(classes)
                ? new ClassRunFinder(classes, stopsAtNonAscii, ByteScans.KERNELS)
                : new ClassSequenceFinder(classes, stopsAtNonAscii);
    }

    static LiteralFinder fastestFor(List<Needle> needles) {
        int count = needles.size();
        if (count == 1) {
            return new ProbeFinder(needles.get(0), ByteScans.KERNELS);
        }
        int shortest = Needle.shortestOf(needles);
        int probing = shortest < MIN_SELECTIVE_LENGTH && !ByteScans.VECTORIZED ? 4 * count : count;
        int sampling =
                GramFinder.suits(count, shortest) ? SAMPLING_COST / GramFinder.strideFor(shortest) : Integer.MAX_VALUE;
        int shifting = count <= ShiftOrFinder.MAX_NEEDLES ? SHIFT_OR_COST : Integer.MAX_VALUE;
        boolean looksUp = ByteScans.KERNELS.hasVectorTables() && count <= TeddyFinder.MAX_NEEDLES;
        if (looksUp && TEDDY_COST <= Math.min(probing, sampling)) {
            return new TeddyFinder(needles, ByteScans.KERNELS);
        } else if (probing <= Math.min(sampling, SHIFT_OR_COST)) {
            return new FewFinder(needles, ByteScans.KERNELS);
        } else if (sampling < shifting) {
            return new GramFinder(needles, shortest);
        }
        return shifting < Integer.MAX_VALUE ? new ShiftOrFinder(needles, shortest) : new AhoCorasick(needles);
    }
}
