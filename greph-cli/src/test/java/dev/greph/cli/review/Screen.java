package dev.greph.cli.review;

import dev.greph.cli.print.DisplayWidth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jline.utils.ScreenTerminal;

/**
 * What an emulated terminal shows, as two images that are trimmed to their last used row and column: the text, and a
 * letter for each cell that has a style. The letter is the colour's initial, in upper case for bold; bold alone is *.
 */
record Screen(List<String> text, List<String> styles) {
    static Screen of(ScreenTerminal terminal) {
        int columns = terminal.getColumns();
        var cells = new long[columns * terminal.getRows()];
        terminal.dump(cells, new int[2]);
        var text = new StringBuilder();
        var styles = new StringBuilder();
        for (int i = 0; i < cells.length; i++) {
            int c = ScreenTerminal.cellCodePoint(cells[i]);
            // The second half of a wide character is a cell without one.
            text.append(c == 0 ? "" : Character.toString(c));
            styles.append(c == 0 ? styles.charAt(styles.length() - 1) : letter(cells[i]));
            if ((i + 1) % columns == 0) {
                text.append('\n');
                styles.append('\n');
            }
        }
        return new Screen(trimmed(text.toString()), trimmed(styles.toString()));
    }

    private static char letter(long cell) {
        if (!ScreenTerminal.cellHasForeground(cell)) {
            return ScreenTerminal.cellBold(cell) ? '*' : ' ';
        }
        int rgb = ScreenTerminal.cellForeground(cell);
        char initial = "kbgcrmyw"
                .charAt(((rgb & 0xF00) != 0 ? 4 : 0) + ((rgb & 0xF0) != 0 ? 2 : 0) + ((rgb & 0xF) != 0 ? 1 : 0));
        return ScreenTerminal.cellBold(cell) ? Character.toUpperCase(initial) : initial;
    }

    /** Reads {@code NAME.txt}, and {@code NAME.styles.txt} if the screen has any style. */
    static Screen load(Path directory, String name) throws IOException {
        Path styles = directory.resolve(name + ".styles.txt");
        return new Screen(
                trimmed(Files.readString(directory.resolve(name + ".txt"))),
                trimmed(Files.exists(styles) ? Files.readString(styles) : ""));
    }

    private static List<String> trimmed(String image) {
        return image.stripTrailing().lines().map(String::stripTrailing).toList();
    }

    /** Names the first cell in which another screen differs from this expected one; empty if none does. */
    String mismatch(Screen actual) {
        String inText = mismatch("text", text, actual.text);
        return inText.isEmpty() ? mismatch("style", styles, actual.styles) : inText;
    }

    private static String mismatch(String layer, List<String> expected, List<String> actual) {
        for (int row = 0; row < Math.max(expected.size(), actual.size()); row++) {
            String wanted = row < expected.size() ? expected.get(row) : "";
            String found = row < actual.size() ? actual.get(row) : "";
            int index = Arrays.mismatch(wanted.toCharArray(), found.toCharArray());
            if (index >= 0) {
                int column = wanted.substring(0, index)
                        .codePoints()
                        .map(DisplayWidth::width)
                        .sum();
                return "row %d, column %d: expected %s '%s', actual '%s'"
                        .formatted(row + 1, column + 1, layer, wanted.substring(index), found.substring(index));
            }
        }
        return "";
    }
}
