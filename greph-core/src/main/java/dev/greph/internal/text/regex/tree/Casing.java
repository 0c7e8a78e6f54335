package dev.greph.internal.text.regex.tree;

/**
 * A way to ignore case.
 *
 * @param family whose case tables apply
 * @param restricted whether ASCII letters never match others, such as K and the Kelvin sign
 * @param turkish whether i pairs with the dotted capital, and I with the dotless small letter
 */
public record Casing(ToolFamily family, boolean restricted, boolean turkish) {
    /** Each letter stands beside its other case. */
    private static final String TURKISH_PAIRS = "i\u0130I\u0131";

    /** Returns a set with the other cases of its members added. */
    public CharSet fold(CharSet set) {
        if (restricted) {
            CharSet wide = family.fold(set.minus(CharSet.ASCII)).minus(CharSet.ASCII);
            return ToolFamily.ASCII.fold(set).union(wide);
        } else if (!turkish) {
            return family.fold(set);
        }
        var folded = new CharSet.Builder().add(set).add(family.fold(set.minus(CharSet.ranges("IIii"))));
        for (int i = 0; i < TURKISH_PAIRS.length(); i++) {
            if (set.contains(TURKISH_PAIRS.charAt(i))) {
                folded.add(CharSet.of(TURKISH_PAIRS.charAt(i ^ 1)));
            }
        }
        return folded.build();
    }

    /** Whether two characters match each other. */
    public boolean equates(int first, int second) {
        if (first == second) {
            return true;
        }
        int paired = turkish ? TURKISH_PAIRS.indexOf(first) : -1;
        if (paired >= 0) {
            return second == TURKISH_PAIRS.charAt(paired ^ 1);
        }
        return !(restricted && (first < 0x80) != (second < 0x80)) && family.areCases(first, second);
    }
}
