package example;

import dev.greph.Greph;
import dev.greph.code.CodeQuery;
import dev.greph.code.Language;
import dev.greph.code.RuleSet;
import dev.greph.files.FileWalk;
import dev.greph.rewrite.Rewriter;
import dev.greph.text.TextQuery;
import java.nio.file.Path;

/** Searches and rewrites a folder, with nothing but the installed artifact. */
public final class Consumer {
    private Consumer() {}

    public static void main(String[] arguments) {
        Path folder = Path.of(arguments[0]);
        try (var matches = Greph.search(TextQuery.regex("si.e"), folder)) {
            matches.forEach(match -> System.out.println("text on line " + match.lineNumber()));
        }
        CodeQuery query = CodeQuery.builder(Language.JAVA)
                .pattern("$L.size() == 0")
                .rewrite("$L.isEmpty()")
                .build();
        try (var matches = Greph.search(query, folder)) {
            matches.forEach(match ->
                    System.out.println("code with " + match.captures().get("L").text()));
        }
        System.out.println("problems: "
                + Rewriter.code(RuleSet.of(query)).plan(FileWalk.of(folder)).apply());
    }
}
