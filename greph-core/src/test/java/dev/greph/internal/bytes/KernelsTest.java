package dev.greph.internal.bytes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each scan, in each of its forms, against a loop over single bytes. */
@Tag("slow")
class KernelsTest {
    private static final byte[] ALPHABET = {'a', 'b', 'A', 'B', 'c', '\n', 0, (byte) 0x80, (byte) 0xE1, '!'};

    static Stream<Kernels> kernels() {
        return Stream.of(new PortableKernels(), ByteScans.KERNELS);
    }

    /** Mostly one byte, so that hits lie at any distance. */
    private static byte[] text(Random random) {
        var text = new byte[random.nextInt(6000)];
        int sparseness = 1 << random.nextInt(11);
        for (int i = 0; i < text.length; i++) {
            text[i] = random.nextInt(sparseness) == 0 ? ALPHABET[random.nextInt(ALPHABET.length)] : (byte) 'c';
        }
        return text;
    }

    @Test
    void testsRunWithVectors() {
        assertTrue(ByteScans.VECTORIZED);
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void findsAndCountsBytes(Kernels kernels) {
        var random = new Random(1);
        for (int round = 0; round < 1500; round++) {
            byte[] text = text(random);
            int to = random.nextInt(text.length + 1);
            int from = random.nextInt(to + 1);
            byte wanted = ALPHABET[random.nextInt(ALPHABET.length)];
            int[] hits =
                    IntStream.range(from, to).filter(i -> text[i] == wanted).toArray();

            assertEquals(hits.length, kernels.count(text, from, to, wanted));
            assertEquals(hits.length == 0 ? -1 : hits[0], kernels.indexOf(text, from, to, wanted));
            assertEquals(hits.length == 0 ? -1 : hits[hits.length - 1], ByteScans.lastIndexOf(text, from, to, wanted));
            assertEquals(
                    IntStream.range(from, to)
                            .filter(i -> text[i] < 0)
                            .findFirst()
                            .orElse(-1),
                    kernels.indexOfNonAscii(text, from, to));
        }
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void everyFinderFindsTheFirstNeedle(Kernels kernels) {
        var random = new Random(2);
        for (int round = 0; round < 1500; round++) {
            byte[] text = text(random);
            int from = random.nextInt(text.length + 1);
            int length = 1 + random.nextInt(7);
            boolean folds = random.nextBoolean();
            List<Needle> needles = Stream.generate(() -> needle(random, length, folds))
                    .limit(1 + random.nextInt(12))
                    .toList();
            int expected = IntStream.range(from, text.length)
                    .filter(at -> needles.stream().anyMatch(needle -> needle.occursAt(text, at, text.length)))
                    .findFirst()
                    .orElse(-1);

            List<LiteralFinder> finders = new ArrayList<>(List.of(
                    new FewFinder(needles, kernels),
                    new TeddyFinder(needles, kernels),
                    new ShiftOrFinder(needles, length),
                    LiteralFinder.ofNeedles(needles),
                    new AhoCorasick(needles)));
            if (GramFinder.suits(needles.size(), length)) {
                finders.add(new GramFinder(needles, length));
            }
            for (LiteralFinder finder : finders) {
                assertEquals(expected, finder.find(text, from, text.length), finder.getClass() + " in round " + round);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void classFindersStopAtTheFirstSequenceOrNonAsciiByte(Kernels kernels) {
        var random = new Random(3);
        for (int round = 0; round < 3000; round++) {
            byte[] text = text(random);
            int to = random.nextInt(text.length + 1);
            int from = random.nextInt(to + 1);
            boolean wide = random.nextBoolean();
            List<AsciiClass> classes = Stream.generate(() -> asciiClass(random))
                    .limit(2 + random.nextInt(1 << random.nextInt(5)))
                    .toList();
            int size = classes.size();
            int expected = IntStream.range(from, to)
                    .filter(last -> (wide && text[last] < 0)
                            || (last - from >= size - 1
                                    && IntStream.range(0, size)
                                            .allMatch(i -> classes.get(i).contains(text[last - size + 1 + i]))))
                    .findFirst()
                    .orElse(-1);

            assertEquals(expected, new ClassSequenceFinder(classes, wide).find(text, from, to), "round " + round);
            assertEquals(expected, new ClassProbeFinder(classes, wide, kernels).find(text, from, to), "round " + round);
        }
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void aRunIsFoundWhereShiftOrFindsIt(Kernels kernels) {
        var random = new Random(4);
        int found = 0;
        for (int round = 0; round < 3000; round++) {
            byte[] text = text(random);
            int to = random.nextInt(text.length + 1);
            int from = random.nextInt(to + 1);
            boolean wide = random.nextInt(4) == 0;
            AsciiClass members = asciiClass(random).with(random.nextInt(AsciiClass.LIMIT));
            // Shift-or holds no more than 29 classes, where it also stops at bytes beyond ASCII.
            List<AsciiClass> classes = Collections.nCopies(2 + random.nextInt(wide ? 28 : 31), members);
            if (ClassRunFinder.suits(classes)) {
                int expected = new ClassSequenceFinder(classes, wide).find(text, from, to);
                assertEquals(
                        expected, new ClassRunFinder(classes, wide, kernels).find(text, from, to), "round " + round);
                found += expected < 0 ? 0 : 1;
            }
        }
        assertTrue(found > 1000, found + " runs");
    }

    private static AsciiClass asciiClass(Random random) {
        AsciiClass members = random.nextInt(4) > 0 ? AsciiClass.EMPTY.with('c') : AsciiClass.EMPTY;
        for (int left = random.nextInt(4); left > 0; left--) {
            members = members.with(ALPHABET[random.nextInt(ALPHABET.length)] & 0x7F);
        }
        return members;
    }

    private static Needle needle(Random random, int length, boolean folds) {
        var bytes = new byte[length];
        var masks = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = random.nextInt(3) > 0 && i > 0 ? (byte) 'c' : ALPHABET[random.nextInt(ALPHABET.length)];
            masks[i] = folds && bytes[i] >= 'A' ? Needle.CASE_BIT : 0;
            bytes[i] |= masks[i];
        }
        return Needle.of(bytes, masks);
    }
}
