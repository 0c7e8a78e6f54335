package dev.greph.cli.command.sg;

import dev.greph.cli.command.sg.report.Diagnostics;
import dev.greph.cli.command.sg.report.GithubFormat;
import dev.greph.cli.command.sg.report.JsonFormat;
import dev.greph.cli.command.sg.report.MatchFormat;
import dev.greph.cli.command.sg.report.SarifFormat;
import dev.greph.cli.invocation.Invocation;
import dev.greph.code.Dialect;
import dev.greph.code.Severity;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.RuleFiles;
import dev.greph.internal.code.rule.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Objects;

/** {@code sg scan}. */
record ScanCommand(SgArgs args, Invocation invocation) {

    int run() throws IOException {
        SgFlags.require(args, "include-metadata", "json");
        boolean ownRules = args.ruleFile != null || args.inlineRules != null;
        if (args.has("stdin") && !ownRules) {
            throw new SgException(SgException.NOT_FOUND, "code on standard input needs --rule or --inline-rules");
        }
        RuleSet all = ownRules
                ? ownRules(SgProjects.findOrNone(args, invocation))
                : SgProjects.rules(SgProjects.require(args, invocation), args);
        boolean runsAll = !ownRules
                && args.filter == null
                && !args.severities.containsValue(Severity.OFF)
                && args.minSeverity == Severity.OFF;
        RuleSet rules = all.withRules(all.list().stream()
                        .map(rule -> rule.withSeverity(severity(rule.id, rule.severity)))
                        .toList())
                .withSuppressions(
                        severity("unused-suppression", runsAll ? Severity.HINT : Severity.OFF),
                        args.severities.getOrDefault("no-suppress-all", Severity.OFF));
        if (args.has("stdin") && rules.list().isEmpty()) {
            throw new SgException(SgException.CANNOT_PARSE, "no rule was given");
        }
        var search = new SgSearch(args, invocation, rules, format());
        boolean succeeded = search.run();
        if (search.errors > 0) {
            throw new SgException(1, search.errors + " error(s) found in code.");
        }
        return succeeded ? 0 : 1;
    }

    private RuleSet ownRules(ProjectConfig project) {
        try {
            String yaml = args.ruleFile == null
                    ? Objects.requireNonNull(args.inlineRules)
                    : Files.readString(invocation.resolve(args.ruleFile));
            return RuleSet.of(
                    RuleFiles.of(yaml, Objects.requireNonNullElse(args.ruleFile, "INLINE_RULES"), Dialect.AST_GREP),
                    project);
        } catch (IOException e) {
            throw SgException.cannotRead(Objects.requireNonNull(args.ruleFile), e);
        }
    }

    private Severity severity(String id, Severity own) {
        Severity severity = args.severities.getOrDefault(id, args.severities.getOrDefault("", own));
        return severity.compareTo(args.minSeverity) < 0 ? Severity.OFF : severity;
    }

    private MatchFormat format() {
        if (!args.json.isEmpty()) {
            return new JsonFormat(args.json, true, args.has("include-metadata"), args.before, args.after);
        }
        return switch (args.format) {
            case "github" -> new GithubFormat();
            case "sarif" -> new SarifFormat(Sg.MATCHED_VERSION);
            default ->
                new Diagnostics(
                        args.painter(invocation), args.reportStyle, args.before, args.after, args.diffs(invocation));
        };
    }
}
