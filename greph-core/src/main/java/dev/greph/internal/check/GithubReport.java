package dev.greph.internal.check;

import dev.greph.code.Finding;
import dev.greph.files.FileProblem;

/** Findings as the workflow commands that GitHub Actions turns into annotations. */
public final class GithubReport {
    private GithubReport() {}

    public static String of(Finding finding, Locations locations) {
        String level = switch (finding.severity()) {
            case ERROR -> "error";
            case WARNING -> "warning";
            default -> "notice";
        };
        // GitHub takes columns only for an annotation of one line.
        String columns = finding.endLine() > finding.line()
                ? ""
                : ",col=" + finding.column() + ",endColumn=" + Math.max(finding.column(), finding.endColumn() - 1);
        String message = (finding.message().isEmpty() ? finding.ruleId() : finding.message())
                + (finding.note().isEmpty() ? "" : "\n" + finding.note());
        return "::" + level + " file=" + escapeProperty(locations.pathOf(finding.file())) + ",line=" + finding.line()
                + ",endLine=" + finding.endLine() + columns + ",title=" + escapeProperty(finding.ruleId()) + "::"
                + escape(message) + "\n";
    }

    public static String of(FileProblem problem, Locations locations) {
        return "::error file=" + escapeProperty(locations.pathOf(problem.path()))
                + (problem.line() > 0 ? ",line=" + problem.line() : "") + "::" + escape(TextReport.describe(problem))
                + "\n";
    }

    public static String escape(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    public static String escapeProperty(String text) {
        return escape(text).replace(":", "%3A").replace(",", "%2C");
    }
}
