package dev.greph.cli.command.greph;

import static dev.greph.internal.check.TextReport.counted;

import dev.greph.cli.data.JsonRecords;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.print.ByteBuilder;
import dev.greph.cli.print.ChangeWriter;
import dev.greph.cli.print.ControlEscapes;
import dev.greph.cli.print.Json;
import dev.greph.cli.print.Palette;
import dev.greph.cli.review.Review;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.edit.ImportKeeper;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.RunReport;
import dev.greph.internal.run.rewrite.ChangeSink;
import dev.greph.internal.run.rewrite.RewriteRequest;
import dev.greph.internal.run.rewrite.Rewrites;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.RewritePlan;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code --rewrite}: shows, reviews or applies a rewrite's changes one at a time, in order. */
final class RewriteMode implements ChangeSink {
    private static final Pattern IMPORT = Pattern.compile("(?m)(^|;)\\h*import\\s");

    private final SearchRun run;
    private final GrephArgs args;
    private final RewriteRequest rewrite;
    private final ChangeWriter writer;
    private @Nullable Review review;
    private long replacements;
    private long files;
    private long skipped;

    RewriteMode(SearchRun run, Query wanted) throws IOException {
        String template = run.args.rewrite;
        this.run = run;
        args = run.args;
        writer = new ChangeWriter(run.invocation.err());
        Request search = run.complete(wanted);
        RewriteRequest checked = args.newName != null
                ? RewriteRequest.renaming(search, args.newName)
                : template == null
                        ? RewriteRequest.withFixes(search)
                        : args.verbatim
                                ? RewriteRequest.withReplacer(search, match -> template)
                                : RewriteRequest.withTemplate(search, template);
        RewriteRequest spliced = args.forced ? checked.asForced() : checked;
        rewrite = args.verifies ? spliced.asVerified() : spliced;
        if (args.writes && run.paths.contains("-")) {
            throw new UsageException("--write needs files, and not standard input");
        }
    }

    int run() throws IOException {
        try (writer;
                Review opened = args.interactive ? Review.open(run.invocation) : null) {
            review = opened;
            RunReport report = rewrite.isAllOrNothing() ? runWhole() : Rewrites.run(rewrite, this);
            writer.finish();
            run.conclude(report);
        } finally {
            run.output.flush();
        }
        if (args.json) {
            printJson("summary", JsonRecords.object("replacements", replacements, "files", files, "skipped", skipped));
            run.output.flush();
        } else if ((args.writes || args.interactive) && !args.quiet) {
            run.output.print(counted(replacements, "replacement") + " in " + counted(files, "file") + "\n");
            run.output.flush();
        }
        return run.status();
    }

    /** Writes all of a plan or none of it, and only then shows what has been done. */
    private RunReport runWhole() throws IOException {
        RewritePlan plan = Rewrites.plan(rewrite);
        List<FileProblem> problems = new ArrayList<>(plan.problems());
        problems.addAll(args.writes ? writer.applyWhole(plan, Scope.of()) : List.of());
        boolean isMade = problems.size() == plan.problems().size();
        RunReport report = Rewrites.replay(
                new RewritePlan(isMade ? plan.changes() : List.of(), problems, plan.warnings(), true), this);
        if (!problems.isEmpty() && (!isMade || plan.changes().isEmpty())) {
            run.say("nothing was changed");
        }
        return report;
    }

    /** {@code git apply} takes no path that is absolute, goes up, or leads through a link. */
    private String nameInDiff(FileChange change) throws IOException {
        Path here = run.invocation.workingDirectory();
        Path real = Files.isRegularFile(change.path()) ? change.path().toRealPath() : null;
        return real != null && real.startsWith(here)
                ? OsStrings.of(here.relativize(real)).replace(File.separatorChar, '/')
                : change.source().name();
    }

    @Override
    public boolean visit(FileChange planned) throws IOException {
        run.plannedChange = true;
        boolean made = conclude(planned);
        skipped += planned.skips().size();
        if (args.json) {
            var records = new JsonRecords(Integer.MAX_VALUE);
            Map<String, Object> change = JsonRecords.object(
                    "path", OsStrings.encode(planned.source().name()),
                    "edits",
                            planned.edits().stream()
                                    .map(edit -> records.edit(planned, edit))
                                    .toList(),
                    "skips",
                            planned.skips().stream()
                                    .map(skip -> records.skip(planned, skip))
                                    .toList(),
                    "written", made && args.writes);
            planned.destination()
                    .ifPresent(path -> change.put(
                            "moved_to",
                            OsStrings.bytes(run.invocation.workingDirectory().relativize(path))));
            printJson("change", change);
        }
        return review == null || !review.hasQuit();
    }

    @Override
    public void problem(FileProblem problem) throws IOException {
        run.note(problem);
    }

    private void printJson(String type, Map<String, Object> data) throws IOException {
        if (!args.quiet) {
            ByteBuilder line = Json.addValue(new ByteBuilder(), JsonRecords.object("type", type, "data", data))
                    .add('\n');
            run.output.write(line.array(), line.length(), false);
        }
    }

    /** Returns false if there was nothing to change, or the file could not be written. */
    private boolean conclude(FileChange planned) throws IOException {
        List<String> skips = planned.skipped();
        for (int i = 0; i < skips.size(); i++) {
            run.say(skips.get(i)
                    + switch (planned.skips().get(i).reason()) {
                        case UNKNOWN_REGION -> "; skipped";
                        case SPLITS_CHARACTER -> "; skipped, unless you add --encoding";
                        default -> "; skipped, unless you add --force";
                    });
        }
        FileChange change = review == null ? planned : planned.keeping(chosen(planned, review));
        if (change.edits().isEmpty() && change.destination().isEmpty()) {
            return false;
        }
        run.matched = true;
        String name = change.source().name();
        if ((args.writes && !rewrite.isAllOrNothing()) || args.interactive) {
            try {
                writer.apply(change);
            } catch (IOException e) {
                run.note(FileProblem.of(name, e));
                return false;
            }
        }
        replacements += change.replacements();
        files++;
        String shown = run.layout.showsControls ? ControlEscapes.shown(name) : name;
        if (!args.quiet && !args.json) {
            run.output.print(
                    switch (args.report) {
                        case COUNT -> shown + ":" + change.replacements() + "\n";
                        case MATCHING_FILES -> shown + (args.nulAfterPath ? "\0" : "\n");
                        default -> args.writes || args.interactive ? "" : styled(change.diff(nameInDiff(change)));
                    });
        }
        return true;
    }

    /** The imports of a file are worked out for all its edits together, so a part of them might not compile. */
    private List<Edit> chosen(FileChange planned, Review asked) throws IOException {
        SourceText source = planned.source();
        List<Edit> edits = planned.edits();
        SourceLanguage language = rewrite.search().query().languageOf(source.name(), true);
        boolean areLinked = edits.size() > 1
                && args.searchesCode()
                && !args.exact
                && language != null
                && LanguageFacts.of(language).definition instanceof ImportKeeper
                && edits.stream()
                        .map(edit -> source.text(edit.start(), edit.end()) + "\n" + edit.replacement())
                        .anyMatch(text -> IMPORT.matcher(text).find());
        return areLinked ? asked.chooseAllOrNone(source, edits) : asked.choose(source, edits, edit -> "");
    }

    private String styled(String text) {
        if (run.layout.palette == null && !run.layout.showsControls) {
            return text;
        }
        var shown = new StringBuilder();
        for (String line : text.lines().toList()) {
            String style = line.startsWith("--- ") || line.startsWith("+++ ")
                    ? "1"
                    : line.startsWith("@@") ? "36" : line.startsWith("-") ? "31" : line.startsWith("+") ? "32" : "";
            String safe = ControlEscapes.shown(line);
            shown.append(
                            style.isEmpty() || run.layout.palette == null
                                    ? safe
                                    : "\033[" + style + "m" + safe + Palette.RESET)
                    .append('\n');
        }
        return shown.toString();
    }
}
