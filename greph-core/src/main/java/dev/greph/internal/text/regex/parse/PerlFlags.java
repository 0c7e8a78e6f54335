package dev.greph.internal.text.regex.parse;

/** The letters of an option setting such as {@code (?i-s)} in PCRE2's syntax. */
final class PerlFlags {
    private PerlFlags() {}

    /** Reads up to the colon or the closing parenthesis, and returns the modes that hold from there. */
    static Modes read(Cursor in, Modes outer) {
        Modes modes = outer.copy();
        boolean resets = in.take('^');
        if (resets) {
            for (char letter : "imnrsx".toCharArray()) {
                set(modes, letter, false);
            }
        }
        boolean on = true;
        boolean sawDoubleX = false;
        while (in.peek() != ':' && in.peek() != ')') {
            int letter = in.next();
            if (letter == Cursor.END) {
                throw in.faultHere("missing closing parenthesis");
            } else if (letter == '-' && (resets || !on)) {
                throw in.fault("invalid hyphen in option setting", in.at - 1);
            } else if (letter == '-') {
                on = false;
            } else if (letter == 'a') {
                setAscii(modes, "DSWPT".indexOf(in.peek()) >= 0 ? in.next() : 'a', on);
            } else if (!set(modes, letter, on)) {
                throw in.fault("unrecognized character after (? or (?-", in.at - 1);
            } else if (letter == 'x') {
                sawDoubleX |= in.take('x');
                modes.verboseClasses = on && sawDoubleX;
            }
        }
        return modes;
    }

    private static boolean set(Modes modes, int letter, boolean on) {
        switch (letter) {
            case 'i' -> modes.ignoreCase = on;
            case 'm' -> modes.multiLine = on;
            case 'n' -> modes.onlyNamedGroups = on;
            case 'r' -> modes.restrictsCase = on;
            case 's' -> modes.dotAll = on;
            case 'J' -> modes.duplicateNames = on;
            case 'U' -> modes.swapsGreed = on;
            case 'x' -> {
                modes.verbose = on;
                modes.verboseClasses = false;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Sets the flag that the letter after an {@code a} names, or all of them for the {@code a} alone. */
    private static void setAscii(Modes modes, int letter, boolean on) {
        boolean all = letter == 'a';
        modes.asciiDigits = (all || letter == 'D') ? on : modes.asciiDigits;
        modes.asciiSpaces = (all || letter == 'S') ? on : modes.asciiSpaces;
        modes.asciiWords = (all || letter == 'W') ? on : modes.asciiWords;
        modes.asciiPosix = (all || letter == 'P') ? on : modes.asciiPosix;
        modes.asciiPosixDigits = (all || letter == 'P' || letter == 'T') ? on : modes.asciiPosixDigits;
    }
}
