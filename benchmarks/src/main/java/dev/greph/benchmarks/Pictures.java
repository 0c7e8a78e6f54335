package dev.greph.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Draws the README's pictures as SVG, from real runs. */
final class Pictures {
    /** One row of the chart, with median times in milliseconds. */
    record Timing(String command, double ours, double real) {}

    private static final List<String> SESSION =
            List.of("--in comment TODO", "--check", "--rename 'shop.Cart#describe' --to summary");
    private static final Pattern STYLED_TEXT = Pattern.compile("\033\\[([\\d;]*)[mK]|([^\033]+)");
    private static final Map<String, String> COLOURS = Map.of(
            "31", "#ff7b72", "32", "#7ee787", "33", "#e3b341", "34", "#79c0ff", "35", "#d2a8ff", "36", "#56d4dd");
    private static final String TEXT_COLOUR = "#e6edf3";
    private static final int WIDTH = 900;
    private static final int LINE = 18;
    private static final int LABEL_WIDTH = 430;
    private static final int BAR_WIDTH = 330;

    private Pictures() {}

    /** Runs a few commands in the manual's sample, and draws what they print. */
    static void drawTerminal(Path root, Path file) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String arguments : SESSION) {
            Process process = new ProcessBuilder(
                            "sh", "-c", "\"$0\" --color=always " + arguments + " .", root + "/bin/greph")
                    .directory(root.resolve("docs/sample").toFile())
                    .redirectErrorStream(true)
                    .start();
            lines.add("\033[1m$ greph " + arguments + " .");
            lines.addAll(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList());
        }
        var body = new StringBuilder();
        for (int row = 0; row < lines.size(); row++) {
            body.append(text(12, (row + 1) * LINE + 6, spans(lines.get(row))));
        }
        write(file, lines.size() * LINE + 20, body);
    }

    /** Turns a line's ANSI colours into SVG. */
    private static String spans(String line) {
        var spans = new StringBuilder();
        String colour = TEXT_COLOUR;
        String weight = "normal";
        for (Matcher part = STYLED_TEXT.matcher(line); part.find(); ) {
            if (part.group(2) != null) {
                spans.append("<tspan fill=\"" + colour + "\" font-weight=\"" + weight + "\">" + escaped(part.group(2))
                        + "</tspan>");
                continue;
            }
            for (String code : part.group(1).split(";", -1)) {
                boolean resets = code.isEmpty() || code.equals("0");
                colour = resets ? TEXT_COLOUR : COLOURS.getOrDefault(code, colour);
                weight = resets ? "normal" : code.equals("1") ? "bold" : weight;
            }
        }
        return spans.toString();
    }

    /** Draws two bars for each command. The slower side fills the width. */
    static void drawChart(List<Timing> timings, Path file) throws IOException {
        var body = new StringBuilder();
        int top = 12;
        for (Timing timing : timings) {
            double slower = Math.max(timing.ours, timing.real);
            body.append(text(12, top + LINE + 2, escaped(timing.command)))
                    .append(bar(top, timing.real / slower, "#8b949e", "real", timing.real))
                    .append(bar(top + LINE - 2, timing.ours / slower, "#3fb950", "Greph", timing.ours));
            top += 2 * LINE + 8;
        }
        write(file, top, body);
    }

    private static String bar(int top, double share, String colour, String name, double millis) {
        int width = (int) Math.max(1, Math.round(share * BAR_WIDTH));
        return String.format(
                        Locale.ROOT,
                        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"13\" fill=\"%s\"/>%n",
                        LABEL_WIDTH,
                        top,
                        width,
                        colour)
                + text(LABEL_WIDTH + width + 6, top + 11, name + " " + Math.round(millis) + " ms");
    }

    private static String text(int left, int baseline, String content) {
        return "<text x=\"" + left + "\" y=\"" + baseline + "\" xml:space=\"preserve\">" + content + "</text>\n";
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }

    private static void write(Path file, int height, CharSequence body) throws IOException {
        Files.writeString(
                file,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 " + WIDTH + " " + height + "\" width=\""
                        + WIDTH
                        + "\" font-family=\"monospace\" font-size=\"13\" fill=\"" + TEXT_COLOUR + "\">\n"
                        + "<rect width=\"100%\" height=\"100%\" rx=\"6\" fill=\"#0d1117\"/>\n" + body + "</svg>\n");
    }
}
