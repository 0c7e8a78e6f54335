package dev.greph.cli.sg;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.sg.report.Format;
import dev.greph.cli.sg.report.JsonFormat;
import dev.greph.cli.sg.report.LineView;
import dev.greph.code.CodeQuery;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.RuleProject;
import dev.greph.code.RuleSet;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.code.SyntaxNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** {@code sg run}. */
final class RunCommand {
    private final SgArgs args;
    private final Invocation invocation;

    RunCommand(SgArgs args, Invocation invocation) {
        this.args = args;
        this.invocation = invocation;
    }

    int run() throws IOException {
        if (!args.has("pattern") && !args.has("kind")) {
            throw new UsageException("the following required arguments were not provided:\n  --pattern or --kind");
        }
        SgFlags.require(args, "update-all", "rewrite");
        SgFlags.require(args, "debug-query", "lang");
        RuleSet project =
                Projects.find(args, invocation).map(RuleProject::emptyRules).orElse(RuleSet.of());
        Language language = args.language;
        if (language == null && args.has("stdin")) {
            throw new SgException(SgException.NOT_FOUND, "code on standard input needs --lang");
        } else if (language != null && !args.debugQuery.isEmpty()) {
            invocation.err().print(describe(language));
        }
        RuleSet settings = language == null ? project : project.withQueries(List.of(query(language)));
        Map<Language, RuleSet> inferred = new ConcurrentHashMap<>();
        var search = new Search(
                args,
                invocation,
                settings,
                each -> language != null
                        ? settings
                        : inferred.computeIfAbsent(each, key -> project.withQueries(queries(key))),
                format());
        boolean succeeded = search.run();
        if (search.shown == 0 && language != null && settings.queries().get(0).hasSyntaxError()) {
            invocation.err().print("Warning: Pattern contains an ERROR node and may cause unexpected results.\n");
            return 0;
        }
        return succeeded && search.shown > 0 ? 0 : 1;
    }

    private Format format() {
        if (!args.json.isEmpty()) {
            return new JsonFormat(args.json, false, false, args.before, args.after);
        }
        boolean heading = args.heading.equals("auto") ? invocation.out().isTerminal() : args.heading.equals("always");
        return args.rewrite != null
                ? args.diffs(invocation)
                : new LineView(args.ink(invocation), heading, args.before, args.after);
    }

    /** Without a language, the pattern is tried in that of each file, and in those that HTML embeds. */
    private List<CodeQuery> queries(Language language) {
        List<CodeQuery> queries = new ArrayList<>(List.of(query(language)));
        for (Language guest : language.guests()) {
            queries.addAll(ifPossible(guest));
        }
        return queries;
    }

    private List<CodeQuery> ifPossible(Language language) {
        try {
            return List.of(query(language));
        } catch (QueryException notThisLanguage) {
            return List.of();
        }
    }

    private CodeQuery query(Language language) {
        CodeQuery.Builder query = CodeQuery.builder(language)
                .pattern(args.pattern)
                .strictness(args.strictness)
                .requireLongestToken(!args.has("stdin"));
        query = args.selector == null ? query : query.selector(args.selector);
        query = args.kind == null ? query : query.kind(args.kind);
        return (args.rewrite == null ? query : query.rewrite(args.rewrite)).build();
    }

    private String describe(Language language) {
        if (args.debugQuery.equals("pattern")) {
            return "Debug Pattern:\n" + query(language).describePattern() + "\n";
        }
        SyntaxNode root = SyntaxNode.parse(SourceText.of(args.pattern), language);
        return args.debugQuery.equals("sexp")
                ? "Debug Sexp:\n" + expression(root) + "\n"
                : "Debug " + args.debugQuery.toUpperCase(Locale.ROOT) + ":\n" + outline(root, "") + "\n";
    }

    private static String role(SyntaxNode node) {
        return node.field().isEmpty() ? "" : node.field() + ": ";
    }

    private static String expression(SyntaxNode node) {
        return role(node) + "(" + node.kind()
                + node.children().stream()
                        .filter(SyntaxNode::isNamed)
                        .map(child -> " " + expression(child))
                        .collect(Collectors.joining())
                + ")";
    }

    private String outline(SyntaxNode node, String indent) {
        Span span = node.span();
        return indent + role(node) + node.kind() + " (" + span.startLine() + "," + span.startColumn() + ")-("
                + span.endLine() + "," + span.endColumn() + ")\n"
                + node.children().stream()
                        .filter(child -> child.isNamed() || args.debugQuery.equals("cst"))
                        .map(child -> outline(child, indent + "  "))
                        .collect(Collectors.joining());
    }
}
