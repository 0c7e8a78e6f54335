package dev.greph;

import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.files.OsStrings;
import dev.greph.files.Turn;
import dev.greph.internal.rewrite.CodeEdits;
import dev.greph.internal.rewrite.ComputedTargets;
import dev.greph.internal.rewrite.FixTargets;
import dev.greph.internal.rewrite.Target;
import dev.greph.internal.rewrite.TextEdits;
import dev.greph.internal.rule.FoundMatch;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.Skip;
import dev.greph.text.Replacement;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns each file's matches into a change, for one run of a rewrite. All the run's threads share it. */
final class ChangePlanner implements SearchVisitor {
    /** A change holds the file before and after, and may hold both decoded too. */
    private static final int BYTES_HELD = 4;

    private final Rewrite rewrite;
    private final ChangeVisitor visitor;
    private final @Nullable Replacement template;

    /** The real paths of the files that the visitor has had. It is used only within a turn. */
    private final Set<Path> delivered = new HashSet<>();

    private volatile boolean ended;

    ChangePlanner(Rewrite rewrite, ChangeVisitor visitor) {
        this.rewrite = rewrite;
        this.visitor = visitor;
        template = rewrite.template == null ? null : Replacement.parse(OsStrings.encode(rewrite.template));
    }

    static void requireBoundVariables(Rule rule) {
        if (rule.id().isEmpty() && !rule.unboundVariables().isEmpty()) {
            throw new QueryException("the pattern has no metavariable $"
                    + rule.unboundVariables().iterator().next());
        }
    }

    @Override
    public boolean visit(SearchedFile file) throws IOException {
        if (!file.hasMatch() || file.document().source().isBinary()) {
            return !ended;
        }
        List<Match> matches = file.matches();
        FileChange change;
        Path real;
        try {
            change = plan(file, matches);
            real = file.entry().isRegularFile() ? file.entry().path().toRealPath() : null;
        } catch (IOException e) {
            return problem(FileProblem.of(file.displayPath(), e), file.turn());
        }
        if (!change.edits().isEmpty() || !change.skipped().isEmpty()) {
            int held = BYTES_HELD * Math.min(1 << 24, change.source().bytes().length);
            file.turn().deliver(held, () -> {
                // A second plan for a file may have been made from the result of its first.
                if (!ended && (real == null || delivered.add(real)) && !visitor.visit(change)) {
                    ended = true;
                }
            });
        }
        return !ended;
    }

    private FileChange plan(SearchedFile file, List<Match> matches) throws IOException {
        Document document = file.document();
        Map<Edit, Integer> edits = new LinkedHashMap<>();
        List<Skip> skips = List.of();
        if (rewrite.search.query.text != null) {
            for (Match match : matches) {
                edits.put(TextEdits.of(match.span(), replacementOf(match)), 1);
            }
        } else {
            CodeEdits planned = CodeEdits.plan(targets(matches), rewrite.forced);
            edits.putAll(planned.edits());
            skips = planned.skips();
        }
        return FileChange.of(
                file.entry().path(),
                document.name(),
                file.content(),
                file.options().encoding().orElse(null),
                edits,
                skips);
    }

    private String replacementOf(Match match) {
        Replacement parsed = template;
        if (parsed == null) {
            return replaced(match);
        }
        SourceText source = match.span().source();
        return Objects.requireNonNull(match.groups).read(source, matcher -> {
            var out = new ByteArrayOutputStream();
            parsed.expand(matcher, source.bytes(), out);
            return OsStrings.decode(out.toByteArray());
        });
    }

    private String replaced(Match match) {
        return Objects.requireNonNull(
                Objects.requireNonNull(rewrite.replacer).apply(match), "the replacer returned null");
    }

    private List<Target> targets(List<Match> matches) {
        List<Target> targets = new ArrayList<>();
        if (rewrite.replacer == null) {
            matches.stream().map(Match::rule).distinct().forEach(ChangePlanner::requireBoundVariables);
        }
        for (Match match : matches) {
            FoundMatch found = Objects.requireNonNull(match.code);
            if (rewrite.replacer != null) {
                targets.add(ComputedTargets.of(found, replaced(match)));
            } else if (match.rule().hasFix()) {
                targets.add(FixTargets.of(found));
            }
        }
        return targets;
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        turn.deliver(0, () -> visitor.problem(problem));
        return !ended;
    }
}
