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
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a check has found, and its reports.
 *
 * @param findings those that are not in the baseline, in the order of the search
 * @param lineHashes for each finding, what GitHub recognises its line by
 * @param accepted how many further findings the baseline accounts for
 * @param obsolete how many of the baseline's entries for the searched files no longer have a finding
 */
public record CheckResult(
        Path workingDirectory,
        Severity failing,
        List<SarifReport.RuleInfo> rules,
        List<Finding> findings,
        List<String> lineHashes,
        int accepted,
        int obsolete,
        List<FileProblem> problems,
        RunReport search) {
    /** Returns a result that also has the problems of an earlier step. */
    public CheckResult withProblems(List<FileProblem> earlier) {
        List<FileProblem> all =
                Stream.concat(earlier.stream(), problems.stream()).distinct().toList();
        return new CheckResult(workingDirectory, failing, rules, findings, lineHashes, accepted, obsolete, all, search);
    }

    /** Whether everything could be checked, and no finding {@linkplain #fails fails}. */
    public boolean passed() {
        return problems.isEmpty() && findings.stream().noneMatch(this::fails);
    }

    /** Whether a finding is severe enough to fail the check. */
    public boolean fails(Finding finding) {
        return failing != Severity.OFF && finding.severity().compareTo(failing) >= 0;
    }

    /** Returns a line for each rule that has findings, with their number, the most frequent first. */
    public List<String> countsByRule() {
        Map<String, Long> counts =
                findings.stream().collect(Collectors.groupingBy(Finding::ruleId, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(each -> "%6d  %s".formatted(each.getValue(), each.getKey()))
                .toList();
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
                + (problems.isEmpty()
                        ? ""
                        : "; " + problems.size() + (problems.size() == 1 ? " place" : " places")
                                + " could not be checked")
                + (tooMild ? "; nothing below " + TextReport.nameOf(failing) + " fails" : "")
                + (fixable == 0 ? "" : "; " + fixable + (fixable == 1 ? " has a fix" : " have a fix"))
                + (accepted == 0 ? "" : "; " + accepted + " in the baseline")
                + (obsolete == 0
                        ? ""
                        : "; " + obsolete + (obsolete == 1 ? " baseline entry is" : " baseline entries are")
                                + " obsolete");
    }

    /** Returns the findings for people, each with its line of code and its rule's note, and then the problems. */
    public String text(boolean colored) {
        return Stream.concat(
                        findings.stream().map(finding -> TextReport.of(finding, colored)),
                        problems.stream().map(problem -> TextReport.of(problem, colored)))
                .collect(Collectors.joining());
    }

    /** Returns the commands that make GitHub Actions annotate the findings and the problems. */
    public String githubAnnotations() {
        var locations = new Locations(workingDirectory);
        return Stream.concat(
                        findings.stream().map(finding -> GithubReport.of(finding, locations)),
                        problems.stream().map(problem -> GithubReport.of(problem, locations)))
                .collect(Collectors.joining());
    }

    /** Returns a SARIF 2.1.0 log, with the problems and warnings. An empty category is left out. */
    public String sarif(String category) {
        var log = new SarifReport(new Locations(workingDirectory), Version.NUMBER, category);
        rules.forEach(log::addRule);
        for (int i = 0; i < findings.size(); i++) {
            log.addFinding(findings.get(i), lineHashes.get(i));
        }
        problems.forEach(log::addProblem);
        search.warnings().forEach(log::addWarning);
        return log.toJson();
    }
}
