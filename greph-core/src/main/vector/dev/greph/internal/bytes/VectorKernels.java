package dev.greph.internal.bytes;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The Vector API twins of {@link PortableKernels}. They are no faster over long stretches without a hit, but stop at a
 * hit with no need to narrow down a block, which makes them about twice as fast where hits are frequent.
 */
final class VectorKernels implements Kernels {
    private static final int MIN_LANES = 16;
    private static final int MAX_LANES = 64;

    private static final VectorSpecies<Byte> SPECIES =
            ByteVector.SPECIES_PREFERRED.length() > MAX_LANES ? ByteVector.SPECIES_512 : ByteVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** Before JDK 24, a lookup checks its indexes instead of taking their low bits, and is no single instruction. */
    private static final boolean HAS_TABLES = Runtime.version().feature() >= 24;

    /** Lookups in wider vectors need instructions that many processors with such vectors lack. */
    private static final VectorSpecies<Byte> NARROW = LANES > 32 ? ByteVector.SPECIES_256 : SPECIES;

    private static final int NARROW_LANES = NARROW.length();

    private final PortableKernels portable = new PortableKernels();

    VectorKernels() {
        if (LANES < MIN_LANES) {
            throw new UnsupportedOperationException("vectors would be emulated");
        }
    }

    private static ByteVector load(byte[] bytes, int at) {
        return ByteVector.fromArray(SPECIES, bytes, at);
    }

    @Override
    public int indexOf(byte[] bytes, int from, int to, byte wanted) {
        int at = from;
        for (; at <= to - LANES; at += LANES) {
            VectorMask<Byte> hits = load(bytes, at).eq(wanted);
            if (hits.anyTrue()) {
                return at + hits.firstTrue();
            }
        }
        return PortableKernels.indexInWords(bytes, at, to, wanted);
    }

    @Override
    public int indexOfNonAscii(byte[] bytes, int from, int to) {
        int at = from;
        while (at <= to - LANES && !load(bytes, at).lt((byte) 0).anyTrue()) {
            at += LANES;
        }
        return portable.indexOfNonAscii(bytes, at, to);
    }

    @Override
    public int count(byte[] bytes, int from, int to, byte wanted) {
        int count = 0;
        int at = from;
        for (; at <= to - LANES; at += LANES) {
            count += load(bytes, at).eq(wanted).trueCount();
        }
        return count + portable.count(bytes, at, to, wanted);
    }

    @Override
    public int findProbes(byte[] bytes, int from, int to, Probes probes) {
        int firstOffset = probes.firstOffset();
        int secondOffset = probes.secondOffset();
        int thirdOffset = probes.thirdOffset();
        ByteVector first = ByteVector.broadcast(SPECIES, probes.first());
        ByteVector second = ByteVector.broadcast(SPECIES, probes.second());
        ByteVector third = ByteVector.broadcast(SPECIES, probes.third());
        ByteVector compared = ByteVector.broadcast(SPECIES, (byte) ~probes.fold());
        int at = from;
        for (; at <= to - LANES; at += LANES) {
            VectorMask<Byte> hits = load(bytes, at + firstOffset)
                    .lanewise(VectorOperators.XOR, first)
                    .or(load(bytes, at + secondOffset).lanewise(VectorOperators.XOR, second))
                    .or(load(bytes, at + thirdOffset).lanewise(VectorOperators.XOR, third))
                    .and(compared)
                    .eq((byte) 0);
            if (hits.anyTrue()) {
                return at + hits.firstTrue();
            }
        }
        return probes.firstHit(bytes, at, to);
    }

    /** A byte lies in a range if neither its distance from the first nor that to the last is negative. */
    @Override
    public int findRanges(byte[] bytes, int from, int to, RangeProbes probes) {
        int offset0 = probes.offsets[0];
        int offset1 = probes.offsets[1];
        int offset2 = probes.offsets[2];
        int offset3 = probes.offsets[3];
        ByteVector first0 = ByteVector.broadcast(SPECIES, (byte) probes.firsts[0]);
        ByteVector first1 = ByteVector.broadcast(SPECIES, (byte) probes.firsts[1]);
        ByteVector first2 = ByteVector.broadcast(SPECIES, (byte) probes.firsts[2]);
        ByteVector first3 = ByteVector.broadcast(SPECIES, (byte) probes.firsts[3]);
        ByteVector last0 = ByteVector.broadcast(SPECIES, (byte) probes.lasts[0]);
        ByteVector last1 = ByteVector.broadcast(SPECIES, (byte) probes.lasts[1]);
        ByteVector last2 = ByteVector.broadcast(SPECIES, (byte) probes.lasts[2]);
        ByteVector last3 = ByteVector.broadcast(SPECIES, (byte) probes.lasts[3]);
        ByteVector nonAscii = ByteVector.broadcast(SPECIES, (byte) (probes.hitsNonAscii ? -1 : 0));
        int at = from;
        for (; at <= to - LANES; at += LANES) {
            ByteVector text0 = load(bytes, at + offset0);
            ByteVector text1 = load(bytes, at + offset1);
            ByteVector text2 = load(bytes, at + offset2);
            ByteVector text3 = load(bytes, at + offset3);
            ByteVector outside = text0.sub(first0)
                    .or(last0.sub(text0))
                    .or(text1.sub(first1).or(last1.sub(text1)))
                    .or(text2.sub(first2).or(last2.sub(text2)))
                    .or(text3.sub(first3).or(last3.sub(text3)));
            VectorMask<Byte> hits = outside.not().or(text0.and(nonAscii)).lt((byte) 0);
            if (hits.anyTrue()) {
                return at + hits.firstTrue();
            }
        }
        return probes.firstHit(bytes, at, to);
    }

    @Override
    public boolean hasVectorTables() {
        return HAS_TABLES;
    }

    @Override
    public int tableEntries() {
        return NARROW_LANES;
    }

    private static ByteVector lookUp(byte[] bytes, int at, ByteVector table) {
        ByteVector text = ByteVector.fromArray(NARROW, bytes, at);
        return (HAS_TABLES ? text : text.and((byte) (NARROW_LANES - 1))).selectFrom(table);
    }

    @Override
    public int findInTables(byte[] bytes, int from, int to, TableProbes probes) {
        int offset0 = probes.offsets[0];
        int offset1 = probes.offsets[1];
        int offset2 = probes.offsets[2];
        int offset3 = probes.offsets[3];
        ByteVector table0 = ByteVector.fromArray(NARROW, probes.tables[0], 0);
        ByteVector table1 = ByteVector.fromArray(NARROW, probes.tables[1], 0);
        ByteVector table2 = ByteVector.fromArray(NARROW, probes.tables[2], 0);
        ByteVector table3 = ByteVector.fromArray(NARROW, probes.tables[3], 0);
        int at = from;
        for (; at <= to - NARROW_LANES; at += NARROW_LANES) {
            VectorMask<Byte> hits = lookUp(bytes, at + offset0, table0)
                    .and(lookUp(bytes, at + offset1, table1))
                    .and(lookUp(bytes, at + offset2, table2))
                    .and(lookUp(bytes, at + offset3, table3))
                    .compare(VectorOperators.NE, (byte) 0);
            if (hits.anyTrue()) {
                return at + hits.firstTrue();
            }
        }
        return probes.firstHit(bytes, at, to);
    }

    @Override
    public int findRun(byte[] bytes, int from, int to, ClassRunFinder run) {
        ByteVector first0 = ByteVector.broadcast(NARROW, run.firsts[0]);
        ByteVector first1 = ByteVector.broadcast(NARROW, run.firsts[1]);
        ByteVector first2 = ByteVector.broadcast(NARROW, run.firsts[2]);
        ByteVector first3 = ByteVector.broadcast(NARROW, run.firsts[3]);
        ByteVector last0 = ByteVector.broadcast(NARROW, run.lasts[0]);
        ByteVector last1 = ByteVector.broadcast(NARROW, run.lasts[1]);
        ByteVector last2 = ByteVector.broadcast(NARROW, run.lasts[2]);
        ByteVector last3 = ByteVector.broadcast(NARROW, run.lasts[3]);
        long stops = run.stopsAtNonAscii ? -1 : 0;
        // A bit for each of the last 64 bytes, set if it is of the class. The newest are at the top.
        long members = 0;
        int at = from;
        for (; at <= to - NARROW_LANES; at += NARROW_LANES) {
            ByteVector text = ByteVector.fromArray(NARROW, bytes, at);
            ByteVector outside = text.sub(first0)
                    .or(last0.sub(text))
                    .and(text.sub(first1).or(last1.sub(text)))
                    .and(text.sub(first2).or(last2.sub(text)))
                    .and(text.sub(first3).or(last3.sub(text)));
            members = members >>> NARROW_LANES | ~outside.lt((byte) 0).toLong() << (Long.SIZE - NARROW_LANES);
            long hits = run.endsOfRuns(members) >>> (Long.SIZE - NARROW_LANES)
                    | (text.lt((byte) 0).toLong() & stops);
            if (hits != 0) {
                return at + Long.numberOfTrailingZeros(hits);
            }
        }
        return run.findBytewise(bytes, Math.max(from, at - run.length), to);
    }
}
