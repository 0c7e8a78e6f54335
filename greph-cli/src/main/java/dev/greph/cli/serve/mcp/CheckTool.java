package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.JsonRecords;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.serve.mcp.Page.Result;
import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.code.Finding;
import dev.greph.code.Severity;
import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.check.TextReport;
import dev.greph.internal.code.rule.Catalogue;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.ProjectSettings;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.rule.RuleSources;
import dev.greph.internal.code.rule.UserGrammars;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.StopSignal;
import dev.greph.internal.run.check.CheckRequest;
import dev.greph.internal.run.check.CheckResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code check}: what {@code greph --check} finds. */
record CheckTool(ServedRoots workspace) {
    private static final ToolParameter RULES = ToolParameter.texts(
            "rules",
            "Rule files, directories of them, an sgconfig.yml, or builtin:NAME. The default is the project's sgconfig.yml, or"
                    + " without one the built-in rules.");
    private static final ToolParameter ONLY =
            ToolParameter.texts("only", "Run only the rules whose ids match one of these globs.");
    private static final ToolParameter BASELINE =
            ToolParameter.text("baseline", "A baseline file, whose findings are left out.");
    private static final ToolParameter ALLOW_UNRESOLVED =
            ToolParameter.toggle("allow_unresolved_types", "Pass although the types of some matches are unknown.");

    Tool tool() {
        return new Tool(
                "check",
                "Run lint rules, and change nothing. Each result is a finding. The summary tells whether the check passes,"
                        + " which it does not if a finding is a warning or an error, or if something could not be checked.",
                ToolParameter.all(
                        List.of(RULES, ONLY, BASELINE, ALLOW_UNRESOLVED), FileSelection.PARAMETERS, Page.PARAMETERS),
                Schema.FINDINGS,
                this::call);
    }

    /** Returns a page of findings. Every page checks all the files, since the summary and the baseline cover them all. */
    private Map<String, Object> call(Arguments arguments, StopSignal cancellation) throws IOException {
        var page = new Page(workspace, arguments);
        Request search = workspace
                .request(
                        Query.of(loadRules(arguments)),
                        new FileSelection(workspace, arguments).from(null),
                        arguments,
                        cancellation)
                .build();
        Path baseline = arguments.asksFor(BASELINE) ? workspace.resolve(arguments.required(BASELINE)) : null;
        if (baseline != null && Files.isDirectory(baseline)) {
            throw new UsageException(arguments.required(BASELINE) + ": a baseline is a file, and this is a directory");
        }
        CheckResult result =
                new CheckRequest(search, Severity.WARNING, baseline, arguments.isSet(ALLOW_UNRESOLVED)).run();
        for (FileProblem problem : result.problems()) {
            page.note(problem);
        }
        Map<Path, List<Result>> found = new LinkedHashMap<>();
        for (Finding finding : result.findings()) {
            found.computeIfAbsent(OsStrings.toPath(finding.file()), file -> new ArrayList<>())
                    .add(records -> describe(records, finding));
        }
        page.addAll(found);
        Map<String, Object> answer = page.answer(result.search().warnings());
        answer.put("summary", JsonRecords.object("passed", result.passed(), "text", result.summary()));
        return answer;
    }

    /** Loads the rules that a call names. They must lie inside the roots, since the message for a malformed rule quotes its file. */
    private RuleSet loadRules(Arguments arguments) throws IOException {
        List<String> names = arguments.texts(RULES);
        names.stream().filter(name -> !name.startsWith(Catalogue.PREFIX)).forEach(workspace::resolve);
        var sources = new RuleSources(names, workspace.roots().get(0), Dialect.GREPH, arguments.texts(ONLY), List.of());
        List<CustomLanguage> languages = UserGrammars.ofThisProcess().plusFetched(List.of());
        Path config = sources.config().orElse(null);
        if (config != null) {
            workspace.resolve(OsStrings.of(config));
            ProjectSettings project = ProjectConfig.load(config, languages).settings();
            Stream.concat(project.ruleDirectories().stream(), project.utilDirectories().stream())
                    .forEach(directory -> workspace.resolve(OsStrings.of(directory)));
        }
        RuleSet rules = sources.load(languages);
        if (rules.list().isEmpty()) {
            throw new UsageException("there is no rule to run");
        }
        return rules;
    }

    private static Map<String, Object> describe(JsonRecords records, Finding finding) {
        Map<String, Object> described = JsonRecords.object(
                "line", finding.line(),
                "column", finding.column(),
                "last_line", finding.endLine(),
                "severity", TextReport.nameOf(finding.severity()),
                "fixable", finding.fixable());
        records.withText(described, "rule", finding.ruleId());
        records.withText(described, "message", finding.message());
        return records.withText(described, "text", finding.lineText());
    }
}
