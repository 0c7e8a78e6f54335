package dev.greph.internal.run.check;

import dev.greph.code.Finding;
import dev.greph.code.Severity;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.check.Baseline;
import dev.greph.internal.check.Fingerprint;
import dev.greph.internal.check.LineHashes;
import dev.greph.internal.check.SarifReport.RuleInfo;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.RunReport;
import dev.greph.internal.run.VisitedFile;
import dev.greph.internal.source.Source;
import dev.greph.text.SearchOptions.Binary;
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
import org.jspecify.annotations.Nullable;

/** One run of a check. All its threads share it, and change it only within their files' turns. */
final class CheckRun implements ResultVisitor {
    /** A minified file may have thousands of findings on its one line, and each keeps this much of it. */
    private static final int MAX_LINE_BYTES = 400;

    private final CheckRequest check;
    private final @Nullable Baseline baseline;
    private final boolean records;

    /** If the run records: what it has found in each file that it has searched, by the file's real path. */
    final Map<Path, List<Fingerprint>> fingerprints = new HashMap<>();

    final List<Place> places = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final List<String> lineHashes = new ArrayList<>();
    private final List<FileProblem> problems = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();
    private int accepted;
    private int obsolete;

    /** Identifies a reported match, so that the later run which fixes it can recognise it. */
    record Place(String file, String ruleId, int start, int end) implements Serializable {
        static Place of(Hit match) {
            return new Place(
                    match.source().name(),
                    Objects.requireNonNull(match.code()).rule.id,
                    match.span().start(),
                    match.span().end());
        }
    }

    CheckRun(CheckRequest check, @Nullable Baseline baseline, boolean records) {
        this.check = check;
        this.baseline = baseline;
        this.records = records;
    }

    CheckResult run() throws IOException {
        Request.Builder search = check.search().toBuilder();
        // No index may rule a file out. One without matches may be binary, or have entries in the baseline that are now
        // obsolete.
        search.visitsEveryFile = true;
        RunReport report = Pipeline.run(search.build(), () -> this);
        return new CheckResult(
                check.search().scope().workingDirectory(),
                check.failing(),
                describeRules(),
                List.copyOf(findings),
                List.copyOf(lineHashes),
                accepted,
                obsolete,
                problems.stream().distinct().toList(),
                report.withWarnings(warnings));
    }

    private List<RuleInfo> describeRules() {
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
        SourceText text = file.source().text();
        int nul = file.options().binary() == Binary.TEXT
                ? -1
                : ByteScans.indexOf(text.bytes(), 0, text.bytes().length, (byte) 0);
        if (nul >= 0) {
            return !file.hasRules() || problem(binarySource(text, nul), file.turn());
        }
        // A baseline counts copies of the same code, so it must see those on unchanged lines too.
        List<Hit> all = file.allMatches();
        if (all.isEmpty() && baseline == null && !records) {
            return true;
        }
        Path real = realPathOf(file);
        List<Fingerprint> recorded = baseline == null ? List.of() : baseline.recordedFor(real);
        List<Fingerprint> found = records || !recorded.isEmpty()
                ? all.stream().map(CheckRun::fingerprintOf).toList()
                : List.of();
        var unchanged = new BitSet();
        for (int i = 0; i < all.size(); i++) {
            unchanged.set(i, !file.isWanted(all.get(i)));
        }
        BitSet accounted = Baseline.accountFor(found, unchanged, records ? found : recorded);
        List<Hit> fresh = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            if (!accounted.get(i) && !unchanged.get(i)) {
                fresh.add(all.get(i));
            }
        }
        List<Finding> described = fresh.stream().map(CheckRun::findingOf).toList();
        List<String> hashes = fresh.isEmpty() ? List.of() : LineHashes.of(text);
        List<String> ownHashes = described.stream()
                .map(finding -> hashes.get(finding.line() - 1))
                .toList();
        boolean isDecided =
                check.allowsUnresolvedTypes() || file.undecidedMatches().isEmpty();
        List<Place> located = fresh.stream().map(Place::of).toList();
        file.turn().deliver(0, () -> {
            // Roots may overlap, as a build's source folders sometimes do.
            if (seen.add(real)) {
                findings.addAll(described);
                lineHashes.addAll(ownHashes);
                places.addAll(located);
                accepted += records ? all.size() : all.size() - unchanged.cardinality() - fresh.size();
                obsolete += baseline != null && baseline.lists(real) ? recorded.size() - accounted.cardinality() : 0;
                // A file with undecided matches keeps its entries, since some of them may be for those.
                if (records && isDecided) {
                    fingerprints.put(real, found);
                }
            }
        });
        return true;
    }

    private static FileProblem binarySource(SourceText text, int nul) {
        return new FileProblem(
                FileProblem.Kind.BINARY_SOURCE,
                text.name(),
                "a NUL byte makes the file binary; name its encoding, search it as text, or leave it out",
                0,
                text.lineOf(nul) + 1);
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
        try {
            return path.toRealPath();
        } catch (IOException goneSinceItWasRead) {
            return path.toAbsolutePath().normalize();
        }
    }

    private static Fingerprint fingerprintOf(Hit match) {
        String function = match.node()
                .enclosingFunction()
                .flatMap(node -> node.field("name"))
                .map(name -> name.span().text())
                .orElse("");
        return Fingerprint.of(Objects.requireNonNull(match.code()).rule.id, function, match.span());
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
