package example;

import dev.greph.Match;
import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.code.Language;
import dev.greph.files.Scope;
import dev.greph.internal.files.charset.Encodings;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** Tries each feature that needs a jar of its own on a directory, and prints the result or why there is none. */
public final class Consumer {
    private static final String RULE = "{id: calls, language: python, rule: {kind: call}, metadata: {a: 1}}";

    private Consumer() {}

    public static void main(String[] arguments) throws Exception {
        Path directory = Path.of(arguments[0]);
        Scope files = Scope.of(directory);
        Search needle = Search.text("\\p{Greek}*ne+dle").under(files);
        show("text", () -> needle.count());
        show(
                "look-behind",
                () -> Search.text(TextPattern.regex("(?<=n)eedle").withSyntax(Syntax.PERL))
                        .under(files)
                        .count());
        show("encoding", () -> Encodings.forLabel("sjis").isPresent());
        show("diff", () -> needle.rewrite("pin").plan().diff().contains("+print(pin)"));
        show("changed", () -> needle.changedSince("HEAD").count());
        show(
                "python",
                () -> texts(Search.code("print($A)").language(Language.PYTHON).under(files)));
        show("ruby", () -> texts(Search.code("$A + 1").language(Language.RUBY).over("a = b + 1")));
        show("any language", () -> texts(Search.code("$A + 1").under(files)));
        show(
                "broken python",
                () -> texts(Search.code("f($A)").language(Language.PYTHON).over("f(1)\n?")));
        show(
                "broken java",
                () -> texts(Search.code("f($A)").language(Language.JAVA).over("class A { int a = f(1); # }")));
        show("rules", () -> texts(Search.rules(Rules.parse(RULE, "rule.yml")).under(files)));
        show("compression", () -> needle.decompress(true).count());
        show("archives", () -> needle.under(files.withArchives(true)).count());
    }

    private static List<String> texts(Search search) {
        return search.list().stream().map(Match::text).toList();
    }

    private static void show(String feature, Callable<Object> attempt) throws Exception {
        try {
            System.out.println(feature + ": " + attempt.call());
        } catch (UnsupportedOperationException e) {
            System.out.println(feature + ": " + e.getMessage());
        }
    }
}
