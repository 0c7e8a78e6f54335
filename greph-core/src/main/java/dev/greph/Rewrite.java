package dev.greph;

import dev.greph.code.QueryException;
import dev.greph.files.FileProblem;
import dev.greph.internal.code.edit.CodeEdits;
import dev.greph.internal.code.edit.FixTargets;
import dev.greph.internal.code.edit.Target;
import dev.greph.internal.code.edit.TextTemplate;
import dev.greph.internal.code.pattern.Template;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.RewritePlan;
import dev.greph.rewrite.Skip;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A search, and what to put in the place of its matches. Planning changes nothing; a plan has a diff, and can be applied.
 *
 * <p>Each file keeps its encoding, byte order mark, line ends and missing final newline, and binary files are left alone.
 * An edit of code gets the parentheses, braces or spaces that keep its shape. One that cannot be trusted is
 * skipped, and its {@link FileChange} says why. A rewrite is an immutable value.
 */
public final class Rewrite implements Serializable {
    private static final long serialVersionUID = 1;

    final Search search;

    /** The template for matches of text. That for a code pattern is the pattern's fix. */
    final @Nullable String template;

    final @Nullable Replacer replacer;
    final boolean forced;

    /** Whether a template that is not valid code is refused outright. Otherwise each of its edits is judged alone. */
    final boolean checksTemplate;

    private Rewrite(Search search, @Nullable String template, @Nullable Replacer replacer, boolean forced) {
        this(search, template, replacer, forced, !forced);
    }

    private Rewrite(
            Search search,
            @Nullable String template,
            @Nullable Replacer replacer,
            boolean forced,
            boolean checksTemplate) {
        Results.requireMatches(search);
        if (search.scope.archives() || search.decompresses) {
            throw new IllegalStateException("archives and compressed files cannot be rewritten");
        }
        this.search = search;
        this.template = template;
        this.replacer = replacer;
        this.forced = forced;
        this.checksTemplate = checksTemplate;
    }

    static Rewrite withTemplate(Search search, String template) {
        Query query = search.query;
        if (query.pattern != null) {
            List<String> bound = new Template(query.pattern.text())
                    .slots.stream().map(Template.Slot::name).toList();
            for (Template.Slot slot : new Template(template).slots) {
                if (!bound.contains(slot.name())) {
                    throw new QueryException("the pattern has no metavariable $" + slot.name());
                }
            }
            return withFixes(search.asking(query.withPattern(query.pattern.withFix(template))));
        } else if (query.text == null) {
            throw new IllegalStateException("a template needs a text or code pattern; rules bring fixes of their own");
        }
        TextTemplate.check(template, query.text.compiled.matcher());
        return new Rewrite(search, template, null, false);
    }

    static Rewrite withFixes(Search search) {
        if (search.query.rules == null) {
            throw new IllegalStateException("only rules and code patterns have fixes");
        }
        search.query.rules.list().forEach(TemplateCheck::requireBoundVariables);
        return new Rewrite(search, null, null, false);
    }

    static Rewrite withReplacer(Search search, Replacer replacer) {
        return new Rewrite(search, null, replacer, false);
    }

    /**
     * Returns those of one document's matches whose {@linkplain Match#fixes() plain fix} changes how code is grouped, as
     * {@code a + b} does in the place of a factor. Matches within other matches are passed over.
     */
    public static List<Match> regrouping(List<Match> matches) {
        Map<Integer, Match> byStart = new HashMap<>();
        List<Target> targets = new ArrayList<>();
        int done = 0;
        for (Match match : matches) {
            if (match.code != null && match.rule().hasFix() && match.span().start() >= done) {
                Target target = FixTargets.of(match.code);
                targets.add(target);
                byStart.put(target.start(), match);
                done = target.end();
            }
        }
        CodeEdits planned = CodeEdits.plan(targets, false);
        Stream<Skip> beyondRepair = planned.skips().stream().filter(skip -> skip.reason() == Skip.Reason.REGROUPS_CODE);
        return Stream.concat(planned.repaired().stream().map(Target::start), beyondRepair.map(Skip::start))
                .sorted()
                .map(byStart::get)
                .toList();
    }

    /**
     * Returns what in the template is probably not meant as it will be read, such as {@code \1} for a group. It is known
     * before any file is read, and a run's {@link SearchReport#warnings()} has it too.
     */
    public List<String> warnings() {
        TextTerm text = search.query.text;
        return template == null || text == null
                ? List.of()
                : List.copyOf(new TextTemplate(template, text.compiled.matcher()).warnings);
    }

    /** Returns a rewrite that splices every replacement in as it is, with no check. */
    public Rewrite forced() {
        return new Rewrite(search, template, replacer, true);
    }

    /** Plans the changes for all files, in parallel. A file that several paths lead to is planned once. */
    public RewritePlan plan() {
        List<FileChange> changes = new ArrayList<>();
        List<FileProblem> problems = new ArrayList<>();
        try {
            SearchReport report = run(new ChangeVisitor() {
                @Override
                public boolean visit(FileChange change) {
                    return changes.add(change);
                }

                @Override
                public void problem(FileProblem problem) {
                    problems.add(problem);
                }
            });
            TypeFilter.log(search, report);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new RewritePlan(changes, problems);
    }

    /**
     * Plans the changes and hands each over as it is ready, so that memory does not grow with their number.
     *
     * @throws QueryException if a pattern or its template parses in none of the languages that the search is for or meets
     * @throws IOException only if the visitor throws it
     */
    public SearchReport run(ChangeVisitor visitor) throws IOException {
        return new ChangePlanner(this, visitor).run();
    }

    private List<Object> parts() {
        return Arrays.asList(search, template, replacer, forced, checksTemplate);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rewrite that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "rewrite of " + search;
    }
}
