package dev.greph.internal.code.rule;

import java.util.regex.Pattern;

/** Tells whether a pattern or a regex names a character outside ASCII, and so can be matched only against UTF-8. */
final class NonAscii {
    private NonAscii() {}

    /** A lone low surrogate does not count, since it stands for one raw byte of an argument. */
    static boolean isInCode(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80 && !Character.isLowSurrogate(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** A regex may also name a character by its number in hexadecimal. */
    static boolean isInRegex(String regex) {
        return isInCode(regex)
                || ((regex.contains("\\x") || regex.contains("\\u") || regex.contains("\\U"))
                        && Pattern.compile("(?i)\\\\(x[89a-f]|(u|x\\{|u\\{)0*([89a-f]|[1-7]\\p{XDigit})\\p{XDigit})")
                                .matcher(regex)
                                .find());
    }
}
