package dev.greph.internal.run.check;

import dev.greph.code.Finding;
import dev.greph.code.Severity;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.internal.check.Baseline;
import dev.greph.internal.check.Fingerprint;
import dev.greph.internal.check.LineHashes;
import dev.greph.internal.check.SarifReport.RuleInfo;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.files.git.WorkTrees;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.RunReport;
import dev.greph.internal.run.VisitedFile;
import dev.greph.internal.source.Source;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One run of a check. All its threads share it, and change it only within their files' turns. */
final class CheckRun implements ResultVisitor {
    /** A minified file may have thousands of findings on its one line, and each keeps this much of it. */
    private static final int MAX_LINE_BYTES = 400;

    private final CheckRequest check;
    private final @Nullable Baseline baseline;
    private final boolean records;
    private final List<RuleInfo> rules;

    /** The ids of the rules that run. The baseline's entries for other rules are left alone. */
    final Set<String> ruleIds;

    /** If the run records: what it has found in each file that it has searched, by the file's real path. */
    final Map<Path, List<Fingerprint>> fingerprints = new HashMap<>();

    final List<FindingKey> reported = new ArrayList<>();

    /** The matches behind the findings. They are kept only for text in memory, since each holds on to its tree. */
    final List<Hit> hits = new ArrayList<>();

    private final List<Finding> findings = new ArrayList<>();
    private final List<String> lineHashes = new ArrayList<>();
    private final List<FileProblem> problems = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();
    private int accepted;
    private int obsolete;

    /** Identifies a reported match, so that the later run which fixes it can recognise it. */
    record FindingKey(String file, String ruleId, int start, int end) implements Serializable {
        static FindingKey of(Hit match) {
            return new FindingKey(
                    match.source().name(),
                    Objects.requireNonNull(match.code()).rule.id,
                    match.span().start(),
                    match.span().end());
        }
    }

    /** A finding that is reported unless the baseline excuses it, with its index among all of its file's matches. */
    private record PendingFinding(
            int index,
            Finding finding,
            String lineHash,
            FindingKey key,
            @Nullable Hit hit) {}

    CheckRun(CheckRequest check, @Nullable Baseline baseline, boolean records) {
        this.check = check;
        this.baseline = baseline;
        this.records = records;
        rules = describeRules(check);
        ruleIds = rules.stream().map(rule -> Fingerprint.oneLine(rule.id())).collect(Collectors.toSet());
    }

    CheckResult run() throws IOException {
        Request.Builder search = check.search().toBuilder();
        // No index may rule a file out. One without matches may be binary,
        // or have entries in the baseline that are now obsolete.
        search.visitsEveryFile = true;
        RunReport report = Pipeline.run(search.build(), () -> this);
        return new CheckResult(
                check.search().scope().workingDirectory(),
                check.failing(),
                rules,
                List.copyOf(findings),
                List.copyOf(lineHashes),
                accepted,
                obsolete,
                problems.stream().distinct().toList(),
                report.withWarnings(warnings).withWarnings(baseline == null ? List.of() : baseline.warnings()));
    }

    private static List<RuleInfo> describeRules(CheckRequest check) {
        return Objects.requireNonNull(check.search().query().rules()).list().stream()
                .filter(rule -> rule.severity != Severity.OFF)
                .map(rule -> new RuleInfo(
                        rule.id,
                        rule.severity,
                        rule.messageText().strip(),
                        Objects.requireNonNullElse(rule.note, "").strip(),
                        Objects.requireNonNullElse(rule.url, "").strip()))
                .toList();
    }

    @Override
    public boolean visit(VisitedFile file) throws IOException {
        FileProblem undecoded = UndecodedSources.problemOf(file);
        if (undecoded != null) {
            return problem(undecoded, file.turn());
        }
        // A baseline counts copies of the same code, so it must see those on unchanged lines too.
        List<Hit> all = file.allMatches();
        if (all.isEmpty() && baseline == null && !records) {
            return true;
        }
        Path real = realPathOf(file);
        // Git follows a file that has moved. One that it calls new is not the file that has left its entries behind.
        boolean consultsBaseline =
                baseline != null && baseline.hasEntriesFor(real) && !(baseline.inherits(real) && file.isNew());
        List<Fingerprint> found = records || consultsBaseline
                ? all.stream().map(CheckRun::fingerprintOf).toList()
                : List.of();
        if (records) {
            record(file, real, found);
            return true;
        }
        List<String> hashes =
                all.isEmpty() ? List.of() : LineHashes.of(file.source().text());
        var old = new BitSet();
        List<PendingFinding> candidates = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Hit match = all.get(i);
            if (file.isWanted(match)) {
                candidates.add(new PendingFinding(
                        i,
                        findingOf(match),
                        hashes.get(match.span().startLine()),
                        FindingKey.of(match),
                        check.search().sources() == null ? null : match));
            } else {
                old.set(i);
            }
        }
        file.turn().deliver(0, () -> report(real, candidates, found, old));
        return true;
    }

    /** Runs in the file's turn, so that the first of two files gets the entries that both could inherit. */
    private void report(Path file, List<PendingFinding> candidates, List<Fingerprint> found, BitSet old) {
        // Roots may overlap, as a build's source directories sometimes do.
        if (!seen.add(file)) {
            return;
        }
        BitSet excused = baseline == null ? new BitSet() : baseline.excuse(file, found, old);
        obsolete += baseline == null ? 0 : baseline.unusedIn(file, ruleIds);
        for (PendingFinding candidate : candidates) {
            if (excused.get(candidate.index)) {
                accepted++;
            } else {
                findings.add(candidate.finding);
                lineHashes.add(candidate.lineHash);
                reported.add(candidate.key);
                if (candidate.hit != null) {
                    hits.add(candidate.hit);
                }
            }
        }
    }

    /** A file with undecided matches keeps the entries that it has, since some of them may be for those. */
    private void record(VisitedFile file, Path real, List<Fingerprint> found) throws IOException {
        if (check.allowsUnresolvedTypes() || file.undecidedMatches().isEmpty()) {
            file.turn().deliver(0, () -> accepted += fingerprints.putIfAbsent(real, found) == null ? found.size() : 0);
        }
    }

    /** An archive entry or standard input has no path on disk, so it is identified by its display name. */
    private Path realPathOf(VisitedFile file) throws IOException {
        Source document = file.source();
        Path path = document.file;
        if (path == null) {
            return check.search()
                    .scope()
                    .workingDirectory()
                    .toRealPath()
                    .resolve(document.path())
                    .normalize();
        }
        return WorkTrees.realPathOf(path);
    }

    private static Fingerprint fingerprintOf(Hit match) {
        return Fingerprint.of(Objects.requireNonNull(match.code()).rule.id, match.source(), match.span(), match.node());
    }

    private static Finding findingOf(Hit match) {
        Span span = match.span();
        SourceText source = span.source();
        int lineStart = source.lineStart(span.startLine());
        int shown = Math.min(MAX_LINE_BYTES, source.lineEnd(span.startLine()) - lineStart);
        FoundMatch found = Objects.requireNonNull(match.code());
        CompiledRule rule = found.rule;
        return new Finding(
                source.name(),
                span.startLine() + 1,
                span.startColumn() + 1,
                span.endLine() + 1,
                span.endColumn() + 1,
                rule.id,
                rule.severity,
                found.message().strip(),
                Objects.requireNonNullElse(rule.note, "").strip(),
                rule.hasFix(),
                source.text(lineStart, lineStart + shown).stripTrailing());
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        if (problem.kind() == FileProblem.Kind.UNRESOLVED_TYPE && check.allowsUnresolvedTypes()) {
            // The run's own warning counts these, and names what is missing.
            return true;
        } else if (problem.isAboutIgnoreRules()) {
            turn.deliver(0, () -> warnings.add(problem.message()));
        } else if (!problem.isAboutLanguage()
                || problem.path().equals(check.search().resources().inputName())) {
            turn.deliver(0, () -> problems.add(problem));
        }
        return true;
    }
}
