package dev.greph.cli.command.sg.report;

import dev.greph.code.Span;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.Label;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The reports of {@code scan}.
 *
 * @param style {@code rich}, {@code medium} or {@code short}
 */
public record Diagnostics(AnsiPainter painter, String style, int before, int after, DiffView diffs)
        implements MatchFormat {
    @Override
    public String render(List<FoundMatch> matches) {
        Map<String, List<FoundMatch>> byRule = matches.stream()
                .collect(Collectors.groupingBy(match -> match.rule.id, LinkedHashMap::new, Collectors.toList()));
        var out = new StringBuilder();
        for (List<FoundMatch> ofRule : byRule.values()) {
            boolean showsFixes = ofRule.get(0).rule.hasFix() && !style.equals("short");

            ofRule.forEach(match -> out.append(showsFixes ? withFix(match) : diagnostic(match)));
        }
        return out.toString();
    }

    private static String title(CompiledRule rule) {
        return List.of("help", "help", "note", "warning", "error").get(rule.severity.ordinal()) + "[" + rule.id + "]";
    }

    static String place(Span span) {
        return span.source().name() + ":" + (span.startLine() + 1) + ":" + (span.startColumn() + 1);
    }

    private String withFix(FoundMatch match) {
        CompiledRule rule = match.rule;
        String color = List.of("1", "1", "1", "1;33", "1;31").get(rule.severity.ordinal());
        String header =
                painter.paint(color, title(rule) + ":") + " " + painter.paint(AnsiPainter.BOLD, match.message()) + "\n";
        String body = style.equals("rich")
                ? painter.path(match.span().source().name())
                        + header
                        + diffs.diff(match.span().source(), match.fixes().get(0))
                : place(match.span()) + ": " + header;
        return rule.note == null
                ? body
                : body + painter.paint(AnsiPainter.ITALIC, "Note:") + "\n" + markdown(rule.note) + "\n\n";
    }

    private String diagnostic(FoundMatch match) {
        CompiledRule rule = match.rule;
        String bright = List.of("14", "14", "10", "11", "9").get(rule.severity.ordinal());
        String header = painter.colored()
                ? painter.repaint(title(rule), AnsiPainter.BOLD, "38;5;" + bright) + "\033[1m: " + match.message()
                        + AnsiPainter.RESET + "\n"
                : title(rule) + ": " + match.message() + "\n";
        List<String> note = LineView.lines(rule.note == null ? "" : markdown(rule.note));
        if (style.equals("rich")) {
            String plain = List.of("36", "36", "32", "33", "31").get(rule.severity.ordinal());
            return header + new Snippet(painter, plain, match.labels(), before, after).render(note) + "\n";
        }
        var out = new StringBuilder();
        match.labels().stream()
                .filter(Label::primary)
                .forEach(label -> out.append(place(label.span()) + ": " + header));
        return (out.isEmpty() ? header : out) + (style.equals("medium") ? Snippet.note(painter, "", note) : "");
    }

    /** Renders the inline styles of a note. */
    private String markdown(String note) {
        String bold = painter.colored() ? "\033[1m$1" + AnsiPainter.RESET : "$1";
        String code = painter.colored() ? "\033[48;5;237m\033[38;5;252m$1\033[49m\033[39m" : "$1";
        return note.stripTrailing().replaceAll("\\*\\*(.+?)\\*\\*", bold).replaceAll("`([^`\n]+)`", code);
    }
}
