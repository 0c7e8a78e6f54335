package dev.greph.cli.command.sg.report;

import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.code.rule.FoundMatch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The lines that matches cover, each after its path or under a heading. */
public record LineView(AnsiPainter painter, boolean heading, int before, int after) implements MatchFormat {
    @Override
    public String render(List<FoundMatch> matches) {
        List<Span> spans = new ArrayList<>();
        for (Span span : matches.stream()
                .map(FoundMatch::span)
                .sorted(Comparator.comparingInt(Span::start))
                .toList()) {
            if (spans.isEmpty() || span.start() >= spans.get(spans.size() - 1).end()) {
                spans.add(span);
            }
        }
        var out = new StringBuilder(heading ? painter.path(spans.get(0).source().name()) : "");
        for (int first = 0, end; first < spans.size(); first = end) {
            end = first + 1;
            while (end < spans.size()
                    && spans.get(end).startLine() - (long) before
                            <= spans.get(end - 1).endLine() + (heading ? 0L : 1L) + after) {
                end++;
            }
            int width = addGroup(spans.subList(first, end), out);
            if (end < spans.size() && (before > 0 || after > 0)) {
                out.append(heading ? "╴".repeat(width) + "┤\n" : "--\n");
            }
        }
        return out + (heading ? "\n" : "");
    }

    /** Adds matches on adjacent lines, and returns the width of their line numbers. */
    private int addGroup(List<Span> spans, StringBuilder out) {
        SourceText source = spans.get(0).source();
        int firstLine = Math.max(0, spans.get(0).startLine() - before);
        var text = new StringBuilder();
        int at = source.lineStart(firstLine);
        for (Span span : spans) {
            text.append(source.text(at, span.start()));
            text.append(lines(span.text()).stream()
                    .map(line -> painter.paint("1;31", line))
                    .collect(Collectors.joining("\n")));
            at = span.end();
        }
        List<String> lines = lines(text + source.text(at, source.lineEnd(source.lineOf(at) + after)));
        int width = Integer.toString(firstLine + lines.size()).length();
        for (int i = 0; i < lines.size(); i++) {
            String number = Integer.toString(firstLine + i + 1);
            out.append(
                    heading
                            ? painter.paint(AnsiPainter.DIM, number + " ".repeat(width - number.length())) + "│"
                            : source.name() + ":" + number + ":");
            out.append(lines.get(i)).append('\n');
        }
        return width;
    }

    /** Splits at LF and CR LF. Unlike in {@link String#lines()}, a lone CR is text. */
    public static List<String> lines(String text) {
        List<String> lines = List.of(text.replace("\r\n", "\n").split("\n", -1));
        return lines.get(lines.size() - 1).isEmpty() ? lines.subList(0, lines.size() - 1) : lines;
    }
}
