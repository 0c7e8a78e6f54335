package dev.greph.cli.command.sg;

import dev.greph.cli.command.sg.report.JsonFormat;
import dev.greph.cli.command.sg.report.LineView;
import dev.greph.cli.command.sg.report.MatchFormat;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.code.rule.PatternRules;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.source.Source;
import dev.greph.internal.source.TreeNode;
import java.io.IOException;
import java.util.Locale;
import java.util.stream.Collectors;

/** {@code sg run}. */
record RunCommand(SgArgs args, Invocation invocation) {

    int run() throws IOException {
        if (!args.has("pattern") && !args.has("kind")) {
            throw new UsageException("the following required arguments were not provided:\n  --pattern or --kind");
        }
        SgFlags.require(args, "update-all", "rewrite");
        SgFlags.require(args, "debug-query", "lang");
        ProjectConfig project = SgProjects.findOrNone(args, invocation);
        SourceLanguage language = SgProjects.language(project, args);
        if (language == null && args.has("stdin")) {
            throw new SgException(SgException.NOT_FOUND, "code on standard input needs --lang");
        } else if (language != null && !args.debugQuery.isEmpty()) {
            invocation.err().print(describe(language));
        }
        RuleSet rules = RuleSet.empty(project)
                .withPattern(language == null ? pattern() : pattern().withLanguage(language));
        var search = new SgSearch(args, invocation, rules, format());
        boolean succeeded = search.run();
        if (search.shown == 0 && language != null && rules.list().get(0).hasSyntaxError()) {
            invocation.err().print("Warning: Pattern contains an ERROR node and may cause unexpected results.\n");
            return 0;
        }
        return succeeded && search.shown > 0 ? 0 : 1;
    }

    private MatchFormat format() {
        if (!args.json.isEmpty()) {
            return new JsonFormat(args.json, false, false, args.before, args.after);
        }
        boolean heading = args.heading.equals("auto") ? invocation.out().isTerminal() : args.heading.equals("always");
        return args.rewrite != null
                ? args.diffs(invocation)
                : new LineView(args.painter(invocation), heading, args.before, args.after);
    }

    private CodePattern pattern() {
        CodePattern pattern = (args.kind == null ? CodePattern.of(args.pattern) : CodePattern.ofKind(args.kind))
                .withDialect(Dialect.AST_GREP)
                .withStrictness(args.strictness)
                .withLongestTokenRequired(!args.has("stdin"));
        pattern = args.selector == null ? pattern : pattern.withSelector(args.selector);
        return args.rewrite == null ? pattern : pattern.withFix(args.rewrite);
    }

    private String describe(SourceLanguage language) {
        if (args.debugQuery.equals("pattern")) {
            return "Debug Pattern:\n"
                    + String.join(
                            "",
                            PatternRules.compile(pattern().withLanguage(language))
                                    .readings()) + "\n";
        }
        TreeNode root = Source.exactly(SourceText.of(args.pattern), language).root();
        return args.debugQuery.equals("sexp")
                ? "Debug Sexp:\n" + expression(root) + "\n"
                : "Debug " + args.debugQuery.toUpperCase(Locale.ROOT) + ":\n" + outline(root, "") + "\n";
    }

    private static String role(TreeNode node) {
        return node.fieldName().isEmpty() ? "" : node.fieldName() + ": ";
    }

    private static String expression(TreeNode node) {
        return role(node) + "(" + node.kind()
                + node.children().stream()
                        .filter(TreeNode::isNamed)
                        .map(child -> " " + expression(child))
                        .collect(Collectors.joining())
                + ")";
    }

    private String outline(TreeNode node, String indent) {
        Span span = node.span();
        return indent + role(node) + node.kind() + " (" + span.startLine() + "," + span.startColumn() + ")-("
                + span.endLine() + "," + span.endColumn() + ")\n"
                + node.children().stream()
                        .filter(child -> child.isNamed() || args.debugQuery.equals("cst"))
                        .map(child -> outline(child, indent + "  "))
                        .collect(Collectors.joining());
    }
}
