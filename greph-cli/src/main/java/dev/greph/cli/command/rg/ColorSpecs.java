package dev.greph.cli.command.rg;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.print.Palette;
import java.util.List;
import java.util.Locale;

/** The styles of the output's fields, as successive {@code --colors} values change them. */
final class ColorSpecs {
    private static final List<String> FIELDS = List.of("path", "line", "column", "match", "highlight");
    private static final List<String> COLORS =
            List.of("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white");
    /**
     * The text effects, each at the index that is its ANSI (SGR) code. "intense" has no code, and selects brighter
     * colours.
     */
    private static final List<String> EFFECTS = List.of("intense", "bold", "", "italic", "underline");

    private static final int INTENSE = 0;

    private final Style[] styles = {new Style("5"), new Style("2"), new Style(""), new Style("1"), new Style("")};

    ColorSpecs() {
        styles[FIELDS.indexOf("match")].effects |= 1 << EFFECTS.indexOf("bold");
    }

    /** One field's style. A colour is empty, the digit of a basic ANSI colour, or the parameters of an extended one. */
    private static final class Style {
        String foreground;
        String background = "";
        int effects;

        Style(String foreground) {
            this.foreground = foreground;
        }

        String sequence() {
            var sequence = new StringBuilder(Palette.RESET);
            for (int code = INTENSE + 1; code < EFFECTS.size(); code++) {
                sequence.append((effects & 1 << code) == 0 ? "" : "\033[" + code + "m");
            }
            return sequence + color('3', foreground) + color('4', background);
        }

        private String color(char layer, String color) {
            boolean brightened = color.length() == 1 && (effects & 1 << INTENSE) != 0;
            String code = brightened ? "8;5;" + (Integer.parseInt(color) + COLORS.size()) : color;
            return color.isEmpty() ? "" : "\033[" + layer + code + "m";
        }
    }

    Palette palette() {
        return new Palette(
                styles[0].sequence(),
                styles[1].sequence(),
                styles[2].sequence(),
                styles[3].sequence(),
                styles[4].sequence());
    }

    void apply(String spec) {
        String[] parts = spec.split(":", -1);
        if (parts.length < 2 || parts.length > 3) {
            throw malformed(spec);
        }
        int field = FIELDS.indexOf(lower(parts[0]));
        if (field < 0) {
            throw new UsageException(
                    "unrecognized output type '" + parts[0] + "'. Choose from: " + String.join(", ", FIELDS) + ".");
        }
        String attribute = lower(parts[1]);
        if (!List.of("fg", "bg", "style", "none").contains(attribute)) {
            throw new UsageException("unrecognized spec type '" + parts[1] + "'. Choose from: fg, bg, style, none.");
        }
        if (parts.length < 3 && !attribute.equals("none")) {
            throw malformed(spec);
        }
        switch (attribute) {
            case "fg" -> styles[field].foreground = color(parts[2]);
            case "bg" -> styles[field].background = color(parts[2]);
            case "style" -> setEffect(styles[field], parts[2]);
            default -> styles[field] = new Style("");
        }
    }

    private static UsageException malformed(String spec) {
        return new UsageException("invalid color spec format: '" + spec
                + "'. Valid format is '(path|line|column|match|highlight):(fg|bg|style):(value)'.");
    }

    private static void setEffect(Style style, String name) {
        boolean off = lower(name).startsWith("no");
        String effect = lower(name).substring(off ? 2 : 0);
        if (effect.isEmpty() || !EFFECTS.contains(effect)) {
            throw new UsageException("unrecognized style attribute '" + name + "'. Choose from: nobold, bold, "
                    + "nointense, intense, nounderline, underline, noitalic, italic.");
        }
        int bit = 1 << EFFECTS.indexOf(effect);
        style.effects = off ? style.effects & ~bit : style.effects | bit;
    }

    private static String color(String name) {
        if (COLORS.contains(lower(name))) {
            return Integer.toString(COLORS.indexOf(lower(name)));
        }
        if (name.contains(",")) {
            List<Integer> channels = List.of(name.split(",", -1)).stream()
                    .map(ColorSpecs::channel)
                    .toList();
            if (channels.size() != 3 || channels.contains(-1)) {
                throw new UsageException("unrecognized RGB color triple, should be '[0-255],[0-255],[0-255]' "
                        + "(or a hex triple), but is '" + name + "'");
            }
            return "8;2;" + channels.get(0) + ";" + channels.get(1) + ";" + channels.get(2);
        }
        if (channel(name) >= 0) {
            return "8;5;" + channel(name);
        }
        throw new UsageException(
                name.matches("\\p{XDigit}*")
                        ? "unrecognized ansi256 color number, should be '[0-255]' (or a hex number), but is '" + name
                                + "'"
                        : "unrecognized color name '" + name
                                + "'. Choose from: black, blue, green, red, cyan, magenta, yellow, white");
    }

    /** Returns a number from 0 to 255, or -1. */
    private static int channel(String text) {
        boolean hex = text.startsWith("0x");
        try {
            int number = Integer.parseUnsignedInt(text.substring(hex ? 2 : 0), hex ? 16 : 10);
            return number >>> 8 == 0 ? number : -1;
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
