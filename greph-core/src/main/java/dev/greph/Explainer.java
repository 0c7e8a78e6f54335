package dev.greph;

import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.internal.code.lenient.ForgivingPattern;
import dev.greph.internal.code.tree.FlatTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says in words how a search's code pattern is read, and why it does or does not match on a line. */
final class Explainer {
    private static final int MAX_KINDS_NAMED = 6;

    private final Search search;
    private final CodePattern pattern;

    Explainer(Search search) {
        if (search.query.pattern == null) {
            throw new IllegalStateException("only a code pattern can be explained");
        }
        this.search = search;
        pattern = search.query.pattern;
    }

    String readings(Language language) {
        Rule rule = Rules.of(pattern.withLanguage(language)).list().get(0);
        List<String> trees = rule.compiled().matcher instanceof ForgivingPattern forgiving
                ? forgiving.descriptions()
                : List.of(pattern.isByKind() ? "any node of the kind " + pattern.text() : rule.describePattern());
        var text = new StringBuilder("In " + language + ", the pattern has "
                + (trees.size() == 1 ? "one reading" : trees.size() + " readings") + ":\n");
        trees.forEach(tree -> text.append('\n').append(tree.indent(2)));
        return text.toString();
    }

    String verdict(Document given, int lineNumber) {
        Language language = given.language()
                .orElse(search.query.languageOf(given.name(), true) instanceof Language builtIn ? builtIn : null);
        SourceText source = given.source();
        String place = "Line " + lineNumber
                + (given.name().isEmpty() ? "" : " of " + given.path().getFileName()) + ": ";
        if (language == null) {
            throw new QueryException(given.name() + ": its language is unknown");
        } else if (lineNumber < 1 || source.lineStart(lineNumber - 1) >= source.bytes().length) {
            throw new QueryException(place + "there is no such line");
        }
        Document document = given.withLanguage(language);
        int line = lineNumber - 1;
        Language own =
                document.nodeAt(source.lineEnd(line) - 1).map(Node::language).orElse(language);
        Language read = search.query.language == null ? own : search.query.language;
        return readings(read) + "\n" + place + (read == own ? reason(document, line) : "no match: the code is " + own)
                + "\n";
    }

    private String reason(Document document, int line) {
        List<Match> found = matchesOn(Search.code(pattern), document, line, new ArrayList<>());
        List<String> warnings = new ArrayList<>();
        if (!found.isEmpty() && !matchesOn(search, document, line, warnings).isEmpty()) {
            Match match = found.get(0);
            return "it matches the " + match.node().kind() + " at line " + match.lineNumber() + ", column "
                    + match.columnNumber()
                    + match.captures().entrySet().stream()
                            .map(each -> "\n  $" + each.getKey() + " is "
                                    + firstLine(each.getValue().text()))
                            .collect(Collectors.joining());
        } else if (!found.isEmpty()) {
            return "no match: the syntax fits, but "
                    + (warnings.isEmpty() ? "a condition of the search does not hold" : String.join("; ", warnings));
        } else if (pattern.dialect() == Dialect.AST_GREP
                && !matchesOn(Search.code(pattern.withDialect(Dialect.GREPH)), document, line, warnings)
                        .isEmpty()) {
            return "no match in ast-grep's exact meaning, but there is one in Greph's";
        }
        Node root = document.nodeAt(document.source().lineEnd(line) - 1).orElseGet(document::root);
        return "no match: " + failure(root.tree, ForgivingPattern.compile(root.tree.grammar, pattern.text()), line);
    }

    private static String failure(FlatTree tree, @Nullable ForgivingPattern forgiving, int line) {
        int from = tree.source.lineStart(line);
        int to = tree.source.lineStart(line + 1);
        List<Integer> touching = IntStream.range(1, tree.size())
                .filter(node -> tree.start(node) < to && tree.end(node) > from)
                .boxed()
                .toList();
        List<Integer> starting =
                touching.stream().filter(node -> tree.start(node) >= from).toList();
        String failure = forgiving == null ? null : forgiving.explainFailure(tree, starting);
        failure = forgiving == null || failure != null ? failure : forgiving.explainFailure(tree, touching);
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
    private static List<Match> matchesOn(Search wanted, Document document, int line, List<String> warnings) {
        List<Match> found = new ArrayList<>();
        SearchVisitor visitor = file -> found.addAll(file.matches());
        try {
            warnings.addAll(wanted.over(document).run(() -> visitor).warnings());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        found.removeIf(match -> match.span().startLine() > line || match.span().endLine() < line);
        return found;
    }

    private static String firstLine(String code) {
        return code.contains("\n") ? code.substring(0, code.indexOf('\n')).strip() + " ..." : code;
    }
}
