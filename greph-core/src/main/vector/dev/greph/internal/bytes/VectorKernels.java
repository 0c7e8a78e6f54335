package dev.greph.internal.bytes;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The Vector API twins of {@link PortableKernels}, which also finish whatever is shorter than a vector. */
final class VectorKernels implements Kernels {
    private static final VectorSpecies<Byte> SPECIES =
            ByteVector.SPECIES_PREFERRED.length() >= 32 ? ByteVector.SPECIES_256 : ByteVector.SPECIES_128;
    private static final int LANES = SPECIES.length();

    private final PortableKernels rest = new PortableKernels();

    VectorKernels() {
        if (ByteVector.SPECIES_PREFERRED.length() < LANES) {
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
        return rest.indexOf(bytes, at, to, wanted);
    }

    @Override
    public int indexOfNonAscii(byte[] bytes, int from, int to) {
        int at = from;
        while (at <= to - LANES && !load(bytes, at).lt((byte) 0).anyTrue()) {
            at += LANES;
        }
        return rest.indexOfNonAscii(bytes, at, to);
    }

    @Override
    public int count(byte[] bytes, int from, int to, byte wanted) {
        int count = 0;
        int at = from;
        for (; at <= to - LANES; at += LANES) {
            count += load(bytes, at).eq(wanted).trueCount();
        }
        return count + rest.count(bytes, at, to, wanted);
    }

    @Override
    public int findProbes(byte[] bytes, int from, int to, Probes probes) {
        int firstOffset = probes.firstOffset();
        int secondOffset = probes.secondOffset();
        ByteVector first = ByteVector.broadcast(SPECIES, probes.first());
        ByteVector second = ByteVector.broadcast(SPECIES, probes.second());
        int thirdOffset = probes.thirdOffset();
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
        return rest.findProbes(bytes, at, to, probes);
    }

    @Override
    public int findFingerprint(byte[] bytes, int from, int to, Fingerprints fingerprints) {
        int offset0 = fingerprints.offsets[0];
        int offset1 = fingerprints.offsets[1];
        int offset2 = fingerprints.offsets[2];
        ByteVector low0 = load(fingerprints.lowNibbles[0], 0);
        ByteVector low1 = load(fingerprints.lowNibbles[1], 0);
        ByteVector low2 = load(fingerprints.lowNibbles[2], 0);
        ByteVector high0 = load(fingerprints.highNibbles[0], 0);
        ByteVector high1 = load(fingerprints.highNibbles[1], 0);
        ByteVector high2 = load(fingerprints.highNibbles[2], 0);
        int at = from;
        for (; at <= to - LANES; at += LANES) {
            VectorMask<Byte> hits = buckets(load(bytes, at + offset0), low0, high0)
                    .and(buckets(load(bytes, at + offset1), low1, high1))
                    .and(buckets(load(bytes, at + offset2), low2, high2))
                    .compare(VectorOperators.NE, (byte) 0);
            if (hits.anyTrue()) {
                return at + hits.firstTrue();
            }
        }
        return rest.findFingerprint(bytes, at, to, fingerprints);
    }

    private static ByteVector buckets(ByteVector text, ByteVector low, ByteVector high) {
        return text.and((byte) 15)
                .selectFrom(low)
                .and(text.lanewise(VectorOperators.LSHR, 4).selectFrom(high));
    }
}
