package dev.greph.internal.code.edit;

/** Moves the lines that start with one indentation to another. */
record IndentShift(String from, String to) {
    static final IndentShift NONE = new IndentShift("", "");

    /** Returns the shift by the difference of two indentations, which also moves the lines that are indented less. */
    static IndentShift byDifference(String from, String to) {
        int shared = 0;
        while (shared < Math.min(from.length(), to.length())
                && from.charAt(from.length() - 1 - shared) == to.charAt(to.length() - 1 - shared)) {
            shared++;
        }
        return new IndentShift(from.substring(0, from.length() - shared), to.substring(0, to.length() - shared));
    }

    boolean movesNothing() {
        return from.equals(to);
    }

    String applyTo(String indentation) {
        return indentation.startsWith(from) ? to + indentation.substring(from.length()) : indentation;
    }

    /** Moves each line of a text but the first. Empty lines stay empty, except the last, which code will follow. */
    String applyToLines(String text) {
        if (movesNothing()) {
            return text;
        }
        String[] lines = text.split("\n", -1);
        for (int i = 1; i < lines.length; i++) {
            lines[i] = lines[i].isBlank() && i + 1 < lines.length ? lines[i] : applyTo(lines[i]);
        }
        return String.join("\n", lines);
    }
}
