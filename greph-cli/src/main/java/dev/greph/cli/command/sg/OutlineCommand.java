package dev.greph.cli.command.sg;

import dev.greph.cli.command.sg.report.JsonFormat;
import dev.greph.cli.command.sg.report.MatchFormat;
import dev.greph.cli.command.sg.report.OutlineJson;
import dev.greph.cli.command.sg.report.OutlineView;
import dev.greph.cli.command.sg.report.OutlineView.Detail;
import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.SharedOutput;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.code.Symbol;
import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.internal.code.outline.SymbolLister;
import dev.greph.internal.code.outline.SymbolLister.Items;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.VisitedFile;
import dev.greph.internal.source.Source;
import dev.greph.internal.text.lines.ReadOptions;
import dev.greph.text.PatternException;
import dev.greph.text.SearchOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code sg outline}. */
final class OutlineCommand {
    /** The exit status for any error that is specific to {@code sg outline}. */
    private static final int FAILED = 1;

    private final SgArgs args;
    private final Invocation invocation;
    private final SharedOutput output;

    /** With a directory among the paths, the defaults are briefer, and a file with no items is left out. */
    private final boolean hasDirectory;

    private final Items items;
    private final Detail detail;
    private final RuleSet languages;
    private final @Nullable SourceLanguage given;
    private final List<Path> ruleFiles = new ArrayList<>();
    private final SymbolLister outliner;
    private final @Nullable NameFilter matcher;

    /** Whether any file has been printed. Only the thread whose file is next in the output changes it. */
    private boolean printed;

    OutlineCommand(SgArgs args, Invocation invocation) {
        SgFlags.require(args, "stdin", "lang");
        this.args = args;
        this.invocation = invocation;
        output = new SharedOutput(invocation, invocation.out().isTerminal(), new byte[0]);
        hasDirectory = !args.has("stdin")
                && (args.operands.isEmpty()
                        || args.operands.stream().anyMatch(path -> Files.isDirectory(invocation.resolve(path))));
        items = args.items.equals("auto")
                ? hasDirectory ? Items.EXPORTS : Items.STRUCTURE
                : Items.valueOf(args.items.toUpperCase(Locale.ROOT));
        detail = args.view.equals("auto")
                ? hasDirectory ? Detail.NAMES : Detail.DIGEST
                : Detail.valueOf(args.view.toUpperCase(Locale.ROOT));
        ProjectConfig project = SgProjects.findOrNone(args, invocation);
        languages = RuleSet.empty(project);
        given = SgProjects.language(project, args);
        args.projectLanguages.values().forEach(ruleFiles::addAll);
        args.outlineRules.forEach(file -> ruleFiles.add(invocation.resolve(file)));
        SymbolLister usual = args.has("no-default-outline-rules") ? SymbolLister.empty() : SymbolLister.standard();
        try {
            outliner = usual.within(project).withRules(ruleFiles).listing(items).ofTypes(types());
            matcher = args.filter == null ? null : new NameFilter(args.filter);
        } catch (IOException e) {
            throw new SgException(
                    FAILED, String.valueOf(SgException.cannotRead(ruleFiles, e).getMessage()));
        } catch (QueryException e) {
            throw new SgException(FAILED, String.valueOf(e.getMessage()));
        } catch (PatternException e) {
            throw new SgException(FAILED, "invalid value '" + args.filter + "' for '--match <REGEX>': " + e.reason());
        }
    }

    private Set<Symbol.Type> types() {
        Set<Symbol.Type> types = EnumSet.noneOf(Symbol.Type.class);
        for (String word : args.types == null ? new String[0] : args.types.split(",", -1)) {
            String letters = word.strip().replace("_", "").replace("-", "");
            types.add(Stream.of(Symbol.Type.values())
                    .filter(type -> type.toString().equalsIgnoreCase(letters))
                    .findFirst()
                    .orElseThrow(() -> new SgException(FAILED, "there is no symbol type `" + word.strip() + "`")));
        }
        return types;
    }

    int run() throws IOException {
        try {
            if (args.has("stdin")) {
                print(render(Source.exactly(SgFiles.standardInput(invocation), Objects.requireNonNull(given))));
            } else if (!args.has("no-default-outline-rules") || !ruleFiles.isEmpty()) {
                var indexUse = new IndexUse("sg", invocation, output);
                Request.Builder request = search();
                indexUse.enable(request);
                indexUse.explain(Pipeline.run(request.build(), OutlineVisitor::new));
            }
            output.print(args.json.isEmpty() ? printed ? "" : "nothing found\n" : frame().end(!printed));
            return 0;
        } finally {
            output.flush();
        }
    }

    private Request.Builder search() {
        WalkRequest named = SgFiles.files(args, invocation);
        // Unlike the other commands, this one shows the ./ of its default path.
        WalkRequest files = args.operands.isEmpty() ? WalkRequest.of(named.scope(), List.of(".")) : named;
        var request = new Request.Builder(Query.NOTHING);
        request.files = given == null
                ? files
                : SgFiles.named(files, languages.project().settings().globsFor(List.of(given)));
        request.visitsEveryFile = true;
        request.options = ReadOptions.of(SearchOptions.defaults().withByteOrderMarks(false));
        return request;
    }

    private MatchFormat frame() {
        return new JsonFormat(args.json, false, false, 0, 0);
    }

    private void print(String outline) throws IOException {
        // Text has a blank line between files, and pretty JSON has each comma on a line of its own.
        boolean breaks = printed && (args.json.isEmpty() || args.json.equals("pretty"));
        output.print((breaks ? "\n" : "") + (args.json.isEmpty() ? "" : frame().before(!printed)) + outline);
        printed = true;
    }

    /** Returns the empty string for a file that is left out. */
    private String render(Source document) {
        List<Symbol> shown = outliner.outline(document.parsed).stream()
                .filter(this::isSelected)
                .map(this::withShownMembers)
                .toList();
        if (shown.isEmpty() && hasDirectory) {
            return "";
        } else if (args.json.isEmpty()) {
            return new OutlineView(args.painter(invocation), detail, items).render(document.name(), shown);
        }
        return new OutlineJson(
                        args.json.equals("pretty"),
                        detail != Detail.NAMES || matcher != null,
                        detail == Detail.EXPANDED)
                .render(document.name(), String.valueOf(document.language()), shown);
    }

    private boolean isSelected(Symbol item) {
        return matcher == null || matcher.admits(item.name()) || matcher.admits(item.signature());
    }

    private Symbol withShownMembers(Symbol item) {
        if (detail.compareTo(Detail.DIGEST) < 0) {
            return item.withMembers(List.of());
        }
        return args.has("pub-members")
                ? item.withMembers(
                        item.members().stream().filter(Symbol::isPublic).toList())
                : item;
    }

    private final class OutlineVisitor implements ResultVisitor {
        @Override
        public boolean visit(VisitedFile file) throws IOException {
            SourceLanguage language =
                    given != null ? given : languages.languageOf(file.name()).orElse(null);
            if (language == null) {
                return true;
            } else if (!language.isSupported()) {
                return !file.isExplicit() || warn(file, SgFiles.missingGrammar(language));
            }
            Source document = file.source();
            if (!document.text().isUtf8()) {
                return warn(file, "skipped, as it is not in UTF-8");
            } else if (SgFiles.isPassedOver(document.text())) {
                return true;
            }
            String outline = render(language.equals(document.language()) ? document : document.withLanguage(language));
            if (!outline.isEmpty()) {
                file.turn().deliver(outline.length(), () -> print(outline));
                output.tick();
            }
            return true;
        }

        private boolean warn(VisitedFile file, String message) throws IOException {
            String line = "Warning: " + file.name() + ": " + message;
            file.turn().deliver(0, () -> output.complain(line));
            return true;
        }

        @Override
        public boolean problem(FileProblem problem, Turn turn) throws IOException {
            if (!problem.isAboutIgnoreRules()) {
                turn.deliver(0, () -> output.complain(SgFiles.describe(problem)));
            }
            return true;
        }
    }
}
