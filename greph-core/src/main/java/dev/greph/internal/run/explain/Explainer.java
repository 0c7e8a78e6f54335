package dev.greph.internal.run.explain;

import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.files.FileProblem;
import dev.greph.internal.code.lenient.LenientPattern;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.run.Conditions;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.source.Source;
import dev.greph.internal.source.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says in words how a search's code pattern is read, and why it does or does not match on a line. */
public final class Explainer {
    private static final int MAX_KINDS_NAMED = 6;

    private final Request request;
    private final CodePattern pattern;

    public Explainer(Request request) {
        CodePattern given = request.query().pattern();
        if (given == null) {
            throw new IllegalStateException("only a code pattern can be explained");
        }
        this.request = request;
        pattern = given;
    }

    /** Describes how the pattern is read in a language. */
    public String readings(SourceLanguage language) {
        CompiledRule rule = RuleSet.of(pattern.withLanguage(language), ProjectConfig.NONE)
                .list()
                .get(0);
        List<String> trees = pattern.isByKind() ? List.of("any node of the kind " + pattern.text()) : rule.readings();
        var text = new StringBuilder("In " + language + ", the pattern has "
                + (trees.size() == 1 ? "one reading" : trees.size() + " readings") + ":\n");
        trees.forEach(tree -> text.append('\n').append(tree.indent(2)));
        return text.toString();
    }

    /** Also says whether the pattern matches on a line, which counts from 1, and if not, at which node it fails. */
    public String verdict(Source given, int lineNumber) {
        SourceLanguage language =
                given.language() != null ? given.language() : request.query().languageOf(given.name(), true);
        SourceText source = given.text();
        String place = "Line " + lineNumber
                + (given.name().isEmpty() ? "" : " of " + given.path().getFileName()) + ": ";
        if (language == null) {
            throw new QueryException(given.name() + ": its language is unknown");
        } else if (lineNumber < 1 || source.lineStart(lineNumber - 1) >= source.bytes().length) {
            throw new QueryException(place + "there is no such line");
        }
        Source document = given.withLanguage(language);
        int line = lineNumber - 1;
        SourceLanguage own = document.nodeAt(source.lineEnd(line) - 1)
                .map(node -> node.tree().grammar.language)
                .orElse(language);
        SourceLanguage read = Objects.requireNonNullElse(request.query().language(), own);
        return readings(read) + "\n" + place
                + (read.equals(own) ? reason(document, line) : "no match: the code is " + own) + "\n";
    }

    private String reason(Source document, int line) {
        List<Hit> found = matchesOn(bare(pattern), document, line, new ArrayList<>());
        List<String> warnings = new ArrayList<>();
        if (!found.isEmpty()
                && !matchesOn(request.query(), document, line, warnings).isEmpty()) {
            Hit match = found.get(0);
            return "it matches the " + match.node().kind() + " at line "
                    + (match.span().startLine() + 1) + ", column "
                    + (match.span().startColumn() + 1)
                    + Objects.requireNonNull(match.code()).captures(match.node().tree()::span).entrySet().stream()
                            .map(each -> "\n  $" + each.getKey() + " is "
                                    + firstLine(each.getValue().text()))
                            .collect(Collectors.joining());
        } else if (!found.isEmpty()) {
            return "no match: the syntax fits, but "
                    + (warnings.isEmpty()
                            ? failedCondition(found.get(0), document, line)
                            : String.join("; ", warnings));
        } else if (pattern.dialect() == Dialect.AST_GREP
                && !matchesOn(bare(pattern.withDialect(Dialect.GREPH)), document, line, warnings)
                        .isEmpty()) {
            return "no match in ast-grep's exact meaning, but there is one in Greph's";
        }
        TreeNode root = document.nodeAt(document.text().lineEnd(line) - 1).orElseGet(document::root);
        return "no match: "
                + failure(root.tree(), LenientPattern.asWritten(root.tree().grammar, pattern.text(), false), line);
    }

    /** Names the first condition that rules the line out by itself. */
    private String failedCondition(Hit match, Source document, int line) {
        Conditions all = request.query().conditions();
        for (Conditions one : all.oneByOne()) {
            if (matchesOn(request.query().with(one), document, line, new ArrayList<>())
                    .isEmpty()) {
                Map<String, Span> captures = Objects.requireNonNull(match.code())
                        .captures(match.node().tree()::span);
                return "the condition `" + one.toString().replaceFirst("^,? (where )?", "") + "` does not hold"
                        + one.types().stream()
                                .flatMap(condition -> condition.variables().stream())
                                .filter(captures::containsKey)
                                .map(name -> "\n  $" + name + " is "
                                        + firstLine(Objects.requireNonNull(captures.get(name))
                                                .text()))
                                .collect(Collectors.joining());
            }
        }
        return "no way to match meets all the conditions at once:" + all;
    }

    private static String failure(FlatTree tree, @Nullable LenientPattern lenient, int line) {
        int from = tree.source.lineStart(line);
        int to = tree.source.lineStart(line + 1);
        List<Integer> touching = IntStream.range(1, tree.size())
                .filter(node -> tree.start(node) < to && tree.end(node) > from)
                .boxed()
                .toList();
        List<Integer> starting =
                touching.stream().filter(node -> tree.start(node) >= from).toList();
        String failure = lenient == null ? null : lenient.explainFailure(tree, starting);
        failure = lenient == null || failure != null ? failure : lenient.explainFailure(tree, touching);
        List<String> kinds = starting.stream()
                .filter(tree::isNamed)
                .map(tree::kindName)
                .distinct()
                .limit(MAX_KINDS_NAMED)
                .toList();
        return failure != null
                ? failure
                : kinds.isEmpty()
                        ? "no code starts on this line"
                        : "nothing here fits the top of a reading; the line has " + String.join(", ", kinds);
    }

    /** Returns the matches that touch a line. */
    private List<Hit> matchesOn(Query query, Source document, int line, List<String> warnings) {
        List<FileProblem> problems = new ArrayList<>();
        List<Hit> found = Pipeline.matchesIn(request.withQuery(query), document, problems);
        problems.stream()
                .filter(problem -> problem.line() == line + 1)
                .forEach(problem -> warnings.add("its types are unknown: " + problem.reason()));
        found.removeIf(match -> match.span().startLine() > line || match.span().endLine() < line);
        return found;
    }

    private Query bare(CodePattern wanted) {
        return request.query().withPattern(wanted).with(Conditions.NONE);
    }

    private static String firstLine(String code) {
        return code.contains("\n") ? code.substring(0, code.indexOf('\n')).strip() + " ..." : code;
    }
}
