package dev.greph;

import dev.greph.code.Finding;
import dev.greph.files.FileProblem;
import dev.greph.internal.check.TextReport;
import dev.greph.internal.run.check.CheckResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link Check} has found. It is an immutable value. */
public final class CheckReport {
    private final CheckResult result;

    CheckReport(CheckResult result) {
        this.result = result;
    }

    /** Whether there is no {@linkplain #problems problem}, and no finding {@linkplain #fails fails}. */
    public boolean passed() {
        return result.passed();
    }

    /** Whether a finding is severe enough to fail the check. */
    public boolean fails(Finding finding) {
        return result.fails(finding);
    }

    /** Returns the findings that are not in the baseline, in the order of the search. */
    public List<Finding> findings() {
        return result.findings();
    }

    /** Returns how many findings are left out of the report because the baseline lists them. */
    public int accepted() {
        return result.accepted();
    }

    /** Returns how many of the baseline's entries for the searched files no longer have a finding. */
    public int obsolete() {
        return result.obsolete();
    }

    /** Returns what could not be checked: files, submodules, and lines whose types could not be resolved. */
    public List<FileProblem> problems() {
        return result.problems();
    }

    /** Returns how the search went. */
    public SearchReport searchReport() {
        return SearchReport.of(result.search(), result.problems());
    }

    /** Returns one line, such as {@code 2 findings: 1 error, 1 hint; 1 has a fix; 40 in the baseline}. */
    public String summary() {
        return result.summary();
    }

    /** Returns the findings for people: each with its place, its message, its line of code and its rule's note. The problems follow. */
    public String text(boolean colored) {
        return result.text(colored);
    }

    /** Returns one finding as {@link #text(boolean)} shows it, without colour. */
    public String text(Finding finding) {
        return TextReport.of(finding, false);
    }

    /** Returns the commands that make GitHub Actions annotate the findings and problems. Paths start from the top of the repository. */
    public String githubAnnotations() {
        return result.githubAnnotations();
    }

    /** Returns a SARIF 2.1.0 log, with the problems and warnings. Paths start from the top of the repository. */
    public String sarif() {
        return result.sarif("");
    }

    /** Returns such a log with a category. GitHub needs one to tell apart the logs of one commit, as of a build's modules. */
    public String sarif(String category) {
        return result.sarif(category);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CheckReport that && result.equals(that.result);
    }

    @Override
    public int hashCode() {
        return result.hashCode();
    }

    @Override
    public String toString() {
        return summary();
    }
}
