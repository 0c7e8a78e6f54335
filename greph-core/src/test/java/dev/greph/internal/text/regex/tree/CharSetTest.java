package dev.greph.internal.text.regex.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class CharSetTest {
    private static final int UNIVERSE = 60;

    private static CharSet random(Random random) {
        var builder = new CharSet.Builder();
        for (int ranges = random.nextInt(5); ranges > 0; ranges--) {
            int first = random.nextInt(UNIVERSE - 10);
            builder.add(first, first + random.nextInt(10));
        }
        return builder.build();
    }

    private static BitSet members(CharSet set) {
        var bits = new BitSet();
        for (int member = 0; member < UNIVERSE; member++) {
            bits.set(member, set.contains(member));
        }
        return bits;
    }

    private static void assertAgrees(CharSet result, CharSet one, CharSet other, BiConsumer<BitSet, BitSet> operation) {
        BitSet expected = members(one);
        operation.accept(expected, members(other));
        assertEquals(expected, members(result));
        assertEquals(expected.cardinality(), result.size());
        for (int range = 1; range < result.rangeCount(); range++) {
            assertTrue(result.first(range) > result.last(range - 1) + 1, "ranges that touch are merged");
        }
    }

    @Test
    void operationsAgreeWithThoseOfBitSets() {
        var random = new Random(23);
        for (int round = 0; round < 2000; round++) {
            CharSet one = random(random);
            CharSet other = random(random);

            assertAgrees(one.union(other), one, other, BitSet::or);
            assertAgrees(one.intersect(other), one, other, BitSet::and);
            assertAgrees(one.minus(other), one, other, BitSet::andNot);
            assertAgrees(one.symmetricDifference(other), one, other, BitSet::xor);
        }
    }
}
