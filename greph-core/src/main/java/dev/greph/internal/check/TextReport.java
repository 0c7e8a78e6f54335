package dev.greph.internal.check;

import dev.greph.code.Finding;
import dev.greph.code.Severity;
import dev.greph.files.FileProblem;
import java.util.Locale;
import java.util.regex.Pattern;

/** Findings for people, in the form that compilers use and that editors make links of. */
public final class TextReport {
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}&&[^\\t]]");
    private static final Pattern NOT_A_TAB = Pattern.compile("[^\\t]");

    private TextReport() {}

    /**
     * Returns the lines for a finding. Text from a file or a rule can neither start a line nor send control sequences
     * to a terminal.
     */
    public static String of(Finding finding, boolean colored) {
        String color = !colored
                ? ""
                : finding.severity() == Severity.ERROR
                        ? "\033[1;31m"
                        : finding.severity() == Severity.WARNING ? "\033[1;33m" : "\033[1;36m";
        String reset = colored ? "\033[0m" : "";
        String gutter = String.format(Locale.ROOT, "%5d", finding.line());
        String margin = " ".repeat(gutter.length());
        var text = new StringBuilder(visible(finding.file()) + ":" + finding.line() + ":" + finding.column() + ": "
                + color + nameOf(finding.severity()) + reset + ": "
                + (finding.message().isEmpty() ? "" : Fingerprint.oneLine(finding.message()) + " ") + "["
                + visible(finding.ruleId()) + "]\n");
        String line = visible(finding.lineText());
        int length = line.codePointCount(0, line.length());
        int start = finding.column() - 1;
        if (start < length) {
            int end = finding.endLine() > finding.line() ? length : Math.min(length, finding.endColumn() - 1);
            String indent = NOT_A_TAB
                    .matcher(line.substring(0, line.offsetByCodePoints(0, start)))
                    .replaceAll(" ");
            text.append(gutter + " | " + line + "\n" + margin + " | " + indent + color
                    + "^".repeat(Math.max(1, end - start)) + reset + "\n");
        }
        finding.note().lines().forEach(note -> text.append((margin + " = " + visible(note)).stripTrailing() + "\n"));
        return text.toString();
    }

    /** Returns the line for something that could not be checked. */
    public static String of(FileProblem problem, boolean colored) {
        return visible(problem.path()) + (problem.line() > 0 ? ":" + problem.line() : "") + ": "
                + (colored ? "\033[1;31merror\033[0m" : "error") + ": " + visible(describe(problem)) + "\n";
    }

    /** Says what is wrong, without the file and the line. */
    static String describe(FileProblem problem) {
        return "not checked: " + (problem.kind() == FileProblem.Kind.LOOP ? "the link leads back to " : "")
                + problem.reason();
    }

    public static String nameOf(Severity severity) {
        return severity.name().toLowerCase(Locale.ROOT);
    }

    /** Returns "1 file" or "2 files". */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static String visible(String text) {
        return CONTROLS.matcher(text).replaceAll("\uFFFD");
    }
}
