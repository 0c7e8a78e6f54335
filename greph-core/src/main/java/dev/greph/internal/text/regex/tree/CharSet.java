package dev.greph.internal.text.regex.tree;

import java.util.Arrays;

/** A set of code points or of bytes, as sorted half-open ranges that do not touch. */
public final class CharSet {
    public static final CharSet NONE = new CharSet(new int[0]);
    public static final CharSet ASCII = range(0, 0x7F);
    public static final CharSet BYTES = range(0, 0xFF);
    public static final CharSet SCALARS = new CharSet(new int[] {0, 0xD800, 0xE000, 0x11_0000});

    private final int[] bounds;

    private CharSet(int[] bounds) {
        this.bounds = bounds;
    }

    public static CharSet of(int member) {
        return range(member, member);
    }

    /** Returns the set from {@code first} to {@code last}, both included. */
    public static CharSet range(int first, int last) {
        return new CharSet(new int[] {first, last + 1});
    }

    /** Returns the ranges whose first and last members alternate in a string, such as {@code "09af"}. */
    public static CharSet ranges(String firstsAndLasts) {
        var set = new Builder();
        for (int i = 0; i < firstsAndLasts.length(); i += 2) {
            set.add(firstsAndLasts.charAt(i), firstsAndLasts.charAt(i + 1));
        }
        return set.build();
    }

    static CharSet ofBounds(int[] bounds) {
        return new CharSet(bounds);
    }

    public int rangeCount() {
        return bounds.length / 2;
    }

    public int first(int range) {
        return bounds[2 * range];
    }

    public int last(int range) {
        return bounds[2 * range + 1] - 1;
    }

    public boolean isEmpty() {
        return bounds.length == 0;
    }

    public boolean isAscii() {
        return isEmpty() || bounds[bounds.length - 1] <= 0x80;
    }

    public int size() {
        int size = 0;
        for (int i = 0; i < bounds.length; i += 2) {
            size += bounds[i + 1] - bounds[i];
        }
        return size;
    }

    public boolean contains(int member) {
        if (bounds.length == 2) {
            return member >= bounds[0] && member < bounds[1];
        }
        int found = Arrays.binarySearch(bounds, member);
        return ((found >= 0 ? found : -found - 2) & 1) == 0;
    }

    public CharSet union(CharSet other) {
        return combine(other, 0b1110);
    }

    public CharSet intersect(CharSet other) {
        return combine(other, 0b1000);
    }

    public CharSet minus(CharSet other) {
        return combine(other, 0b0010);
    }

    public CharSet symmetricDifference(CharSet other) {
        return combine(other, 0b0110);
    }

    /** Keeps a member if the truth table has bit {@code (in this ? 1 : 0) + (in other ? 2 : 0)}. */
    private CharSet combine(CharSet other, int truthTable) {
        var merged = new int[bounds.length + other.bounds.length];
        int count = 0;
        int mine = 0;
        int theirs = 0;
        while (mine < bounds.length || theirs < other.bounds.length) {
            int myNext = mine < bounds.length ? bounds[mine] : Integer.MAX_VALUE;
            int theirNext = theirs < other.bounds.length ? other.bounds[theirs] : Integer.MAX_VALUE;
            mine += myNext <= theirNext ? 1 : 0;
            theirs += theirNext <= myNext ? 1 : 0;
            if ((truthTable >> ((mine & 1) + 2 * (theirs & 1)) & 1) != (count & 1)) {
                merged[count++] = Math.min(myNext, theirNext);
            }
        }
        return new CharSet(Arrays.copyOf(merged, count));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CharSet that && Arrays.equals(bounds, that.bounds);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bounds);
    }

    /** Gathers ranges in any order. */
    public static final class Builder {
        private long[] ranges = new long[8];
        private int count;

        public Builder add(int first, int last) {
            if (count == ranges.length) {
                ranges = Arrays.copyOf(ranges, 2 * count);
            }
            ranges[count++] = (long) first << Integer.SIZE | (last + 1);
            return this;
        }

        public Builder add(CharSet set) {
            for (int range = 0; range < set.rangeCount(); range++) {
                add(set.first(range), set.last(range));
            }
            return this;
        }

        public CharSet build() {
            Arrays.sort(ranges, 0, count);
            var bounds = new int[2 * count];
            int length = 0;
            for (int i = 0; i < count; i++) {
                int start = (int) (ranges[i] >> Integer.SIZE);
                if (length == 0 || start > bounds[length - 1]) {
                    bounds[length] = start;
                    length += 2;
                }
                bounds[length - 1] = Math.max(bounds[length - 1], (int) ranges[i]);
            }
            return new CharSet(Arrays.copyOf(bounds, length));
        }
    }
}
