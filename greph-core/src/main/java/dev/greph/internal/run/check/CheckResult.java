package dev.greph.internal.run.check;

import dev.greph.code.Finding;
import dev.greph.code.Severity;
import dev.greph.files.FileProblem;
import dev.greph.internal.check.GithubReport;
import dev.greph.internal.check.Locations;
import dev.greph.internal.check.SarifReport;
import dev.greph.internal.check.TextReport;
import dev.greph.internal.library.Version;
import dev.greph.internal.run.RunReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a check has found, and its reports.
 *
 * @param findings those that are not in the baseline, in the order of the search
 * @param accepted how many further findings the baseline accounts for
 * @param obsolete how many of the baseline's entries for the searched files no longer have a finding
 */
public record CheckResult(
        Path workingDirectory,
        Severity failing,
        List<Finding> findings,
        int accepted,
        int obsolete,
        List<FileProblem> problems,
        RunReport search) {
    /** Whether every file could be searched, and no finding {@linkplain #fails fails}. */
    public boolean passed() {
        return problems.isEmpty() && findings.stream().noneMatch(this::fails);
    }

    /** Whether a finding is severe enough to fail the check. */
    public boolean fails(Finding finding) {
        return failing != Severity.OFF && finding.severity().compareTo(failing) >= 0;
    }

    /** Returns one line, such as {@code 2 findings: 1 error, 1 hint; 1 has a fix; 40 in the baseline}. */
    public String summary() {
        List<String> severities = new ArrayList<>();
        for (Severity severity : List.of(Severity.ERROR, Severity.WARNING, Severity.INFO, Severity.HINT)) {
            long count = findings.stream()
                    .filter(finding -> finding.severity() == severity)
                    .count();
            if (count > 0) {
                severities.add(count + " " + TextReport.nameOf(severity)
                        + (count == 1 || severity == Severity.INFO ? "" : "s"));
            }
        }
        long fixable = findings.stream().filter(Finding::fixable).count();
        boolean tooMild = !findings.isEmpty()
                && failing != Severity.OFF
                && findings.stream().noneMatch(this::fails);
        return (findings.isEmpty()
                        ? "no findings"
                        : findings.size() + (findings.size() == 1 ? " finding: " : " findings: "))
                + String.join(", ", severities)
                + (tooMild ? "; nothing below " + TextReport.nameOf(failing) + " fails" : "")
                + (fixable == 0 ? "" : "; " + fixable + (fixable == 1 ? " has a fix" : " have a fix"))
                + (accepted == 0 ? "" : "; " + accepted + " in the baseline")
                + (obsolete == 0
                        ? ""
                        : "; " + obsolete + (obsolete == 1 ? " baseline entry is" : " baseline entries are")
                                + " obsolete");
    }

    /** Returns the findings for people: each with its place, its message, its line of code and its rule's note. */
    public String text(boolean colored) {
        return findings.stream().map(finding -> TextReport.of(finding, colored)).collect(Collectors.joining());
    }

    /** Returns the commands that make GitHub Actions annotate the findings. Paths start from the top of the repository. */
    public String githubAnnotations() {
        var locations = new Locations(workingDirectory);
        return findings.stream()
                .map(finding -> GithubReport.of(finding, locations))
                .collect(Collectors.joining());
    }

    /** Returns a SARIF 2.1.0 log, with the problems and warnings. Paths start from the top of the repository. */
    public String sarif() {
        return SarifReport.of(findings, problems, search.warnings(), new Locations(workingDirectory), Version.NUMBER);
    }
}
