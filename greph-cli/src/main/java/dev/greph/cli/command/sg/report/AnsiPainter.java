package dev.greph.cli.command.sg.report;

/** Colours text, or leaves it plain. */
public record AnsiPainter(boolean colored) {
    public static final String BOLD = "1";
    public static final String DIM = "2";
    public static final String ITALIC = "3";
    static final String RESET = "\033[0m";

    public String paint(String codes, String text) {
        return colored ? "\033[" + codes + "m" + text + RESET : text;
    }

    /** Colours text as ast-grep's diagnostics do: a reset first, and then a separate escape sequence for each code. */
    String repaint(String text, String... codes) {
        return colored ? RESET + "\033[" + String.join("m\033[", codes) + "m" + text + RESET : text;
    }

    public String path(String name) {
        return paint("3;36", name) + "\n";
    }
}
