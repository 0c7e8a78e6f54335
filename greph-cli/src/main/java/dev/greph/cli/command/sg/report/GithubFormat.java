package dev.greph.cli.command.sg.report;

import dev.greph.code.Severity;
import dev.greph.code.Span;
import dev.greph.internal.check.GithubReport;
import dev.greph.internal.code.rule.FoundMatch;
import java.util.List;
import java.util.Locale;

/** {@code --format github}: workflow commands, in which a user's text must not start another. */
public final class GithubFormat implements MatchFormat {
    @Override
    public String render(List<FoundMatch> matches) {
        var out = new StringBuilder();
        for (FoundMatch match : matches) {
            Severity severity = match.rule.severity;
            Span span = match.span();
            if (severity != Severity.HINT) {
                out.append("::"
                        + (severity == Severity.INFO
                                ? "notice"
                                : severity.name().toLowerCase(Locale.ROOT))
                        + " file=" + GithubReport.escapeProperty(span.source().name()) + ",line="
                        + (span.startLine() + 1) + ",endLine="
                        + (span.endLine() + 1)
                        + ",title=" + GithubReport.escapeProperty(match.rule.id) + "::"
                        + GithubReport.escape(match.message()) + "\n");
            }
        }
        return out.toString();
    }
}
