package dev.greph.cli.greph;

import dev.greph.cli.print.FileOutput;
import dev.greph.cli.print.Printer;
import dev.greph.code.CodeSearcher;
import dev.greph.code.Language;
import dev.greph.code.ParseLimitException;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.files.Archives;
import dev.greph.files.FileProblem;
import dev.greph.files.OsStrings;
import dev.greph.files.Turn;
import dev.greph.files.WalkEntry;
import dev.greph.files.WalkVisitor;
import dev.greph.text.LineSink;
import dev.greph.text.MatchLimitException;
import dev.greph.text.SearchOptions;
import dev.greph.text.SearchSummary;
import dev.greph.text.SourceException;
import dev.greph.text.TextMatcher;
import dev.greph.text.TextSearcher;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the searches that need a file whole: by syntax, with several patterns, or inside archives. */
final class WholeFileWorker implements WalkVisitor {
    private final Run run;
    private final GrephArgs args;
    private final Criteria criteria;
    private final Criteria.Judge judge;
    private final TextMatcher matcher;
    private final KnownMatches known = new KnownMatches();
    private final Map<Language, CodeSearcher> codeSearchers = new EnumMap<>(Language.class);
    private final FileOutput out;
    private final Printer printer;
    private final TextSearcher lines;
    private final boolean showsFunctions;

    WholeFileWorker(Run run, Criteria criteria) {
        this.run = run;
        this.criteria = criteria;
        args = run.args;
        judge = criteria.new Judge();
        matcher = criteria.query.matcher();
        out = new FileOutput(run.output);
        printer = run.printer(out, known);
        showsFunctions =
                (args.showsFunction || args.functionContext) && args.report == GrephArgs.Report.LINES && !args.quiet;
        SearchOptions options =
                run.lineOptions().withBinary(SearchOptions.Binary.TEXT).withByteOrderMarks(false);
        lines = new TextSearcher(
                known, showsFunctions ? options.withPassthrough(true).withLineNumbers(true) : options);
    }

    @Override
    public boolean visit(WalkEntry entry) throws IOException {
        String name = OsStrings.decode(entry.isStandardInput() ? TextWorker.STANDARD_INPUT : entry.displayPath());
        try {
            if (args.archives && Archives.isArchive(name)) {
                readArchive(name, entry);
            } else if (isWanted(name, entry.isExplicit())) {
                search(name, read(entry), entry.isExplicit(), entry);
            } else if (criteria.lacksLanguage(name, entry)) {
                return problem(Criteria.missingLanguage(name), entry.turn());
            }
        } catch (SourceException e) {
            return problem(FileProblem.of(OsStrings.encode(name), e.failure()), entry.turn());
        }
        return goesOn();
    }

    private boolean goesOn() {
        return !(args.quiet && run.matched);
    }

    private boolean isWanted(String path, boolean named) {
        return (named || !args.archives || run.admitsMember(path))
                && (args.codePattern == null
                        || criteria.languageOf(path, named)
                                .flatMap(criteria::rulesFor)
                                .isPresent());
    }

    private byte[] read(WalkEntry entry) throws SourceException {
        try {
            return entry.isStandardInput() ? run.invocation.in().stream().readAllBytes() : entry.readAllBytes();
        } catch (IOException e) {
            throw new SourceException(e);
        }
    }

    private void readArchive(String name, WalkEntry entry) throws SourceException {
        try (InputStream in = Files.newInputStream(entry.path())) {
            Archives.read(name, in, path -> isWanted(path, false), (member, content) -> {
                try {
                    search(member, content, false, entry);
                } catch (IOException cannotWrite) {
                    throw new UncheckedIOException(cannotWrite);
                }
                return goesOn();
            });
        } catch (IOException e) {
            throw new SourceException(e);
        }
    }

    private void search(String name, byte[] content, boolean named, WalkEntry file) throws IOException {
        Turn turn = file.turn();
        SourceText source = args.encoding == null
                ? SourceText.decode(name, content)
                : SourceText.decode(name, content, args.encoding);
        Language language = criteria.languageOf(name, named).orElse(null);
        try {
            List<Span> found = judge.begin(source, language) ? find(source, language, file) : List.of();
            boolean showsLines = args.report == GrephArgs.Report.LINES && !args.quiet;
            if (source.isBinary() && !args.binaryAsText && (showsLines || !named)) {
                if (named && !found.isEmpty()) {
                    run.matched = true;
                    turn.deliver(0, () -> run.say(name + ": binary file matches"));
                }
                return;
            } else if (found.isEmpty() && !args.inverted && args.report == GrephArgs.Report.LINES) {
                return;
            }
            known.reset(found);
            out.begin(turn);
            LineSink sink = printer.begin(OsStrings.encode(name), null, false);
            SearchSummary summary = lines.search(
                    source.bytes(),
                    showsFunctions ? new FunctionLines(sink, args, judge, selectedOffsets(source), source) : sink);
            printer.end(summary);
            out.end();
            if (summary.selected() > 0) {
                run.matched = true;
            }
        } catch (ParseLimitException | MatchLimitException e) {
            problem(FileProblem.of(OsStrings.encode(name), new IOException(e.getMessage())), turn);
        }
    }

    private List<Integer> selectedOffsets(SourceText source) throws IOException {
        List<Integer> offsets = new ArrayList<>();
        lines.search(
                source.bytes(),
                line -> offsets.add(
                        known.find(line.bytes(), line.start(), line.contentEnd(), line.start())
                                ? known.start()
                                : line.start()));
        return offsets;
    }

    private List<Span> find(SourceText source, @Nullable Language language, WalkEntry file) {
        List<Span> found = new ArrayList<>();
        byte[] bytes = source.bytes();
        if (args.codePattern != null && language != null) {
            CodeSearcher searcher = codeSearchers.computeIfAbsent(
                    language, key -> new CodeSearcher(criteria.rulesFor(key).orElseThrow()));
            searcher.search(source, language, file).forEach(match -> found.add(match.span()));
        } else if (criteria.query.spansLines()) {
            addMatches(source, 0, bytes.length, found);
        } else {
            for (int at = 0, hit; at < bytes.length && (hit = matcher.findLine(bytes, at, bytes.length)) >= 0; ) {
                int line = source.lineOf(hit);
                addMatches(source, source.lineStart(line), source.lineEnd(line), found);
                at = source.lineEnd(line) + 1;
            }
        }
        found.removeIf(span -> !judge.accepts(span.start()));
        return found;
    }

    private void addMatches(SourceText source, int from, int to, List<Span> found) {
        for (int at = from;
                at <= to && matcher.find(source.bytes(), from, to, at);
                at = Math.max(matcher.end(), matcher.start() + 1)) {
            found.add(new Span(source, matcher.start(), matcher.end()));
        }
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        return run.report(problem, turn);
    }

    @Override
    public void close() {
        codeSearchers.values().forEach(CodeSearcher::close);
    }
}
