package released;

import dev.greph.Greph;
import dev.greph.code.CodeMatch;
import dev.greph.code.CodeQuery;
import dev.greph.code.CodeSearcher;
import dev.greph.code.Language;
import dev.greph.code.ParseLimitException;
import dev.greph.code.QueryException;
import dev.greph.code.Region;
import dev.greph.code.RuleProject;
import dev.greph.code.RuleSet;
import dev.greph.code.Severity;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.code.Strictness;
import dev.greph.code.SyntaxNode;
import dev.greph.files.FileWalk;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Uses the package {@code code}, and the code searches of {@code Greph}. */
final class CodeCalls {
    private static final String JAVA = """
            class A {
                // f(0) \u00e9
                int m(List<String> a) {
                    String s = "f(1)";
                    return f(f(2, 3), /* why */ a.size() == 0);
                }
            }
            """;
    private static final String RULES = """
            id: calls
            language: java
            severity: warning
            message: $F is called as $UP
            note: a note
            metadata: {level: 1}
            rule: {pattern: $F($$$ARGS), inside: {kind: return_statement, stopBy: end}}
            constraints: {F: {regex: ^f}}
            transform: {UP: {convert: {source: $F, toCase: upperCase}}}
            labels: {F: {style: primary, message: here}}
            fix: $UP($$$ARGS)
            ---
            language: js
            files: ['web/**']
            rule: {pattern: alert($A)}
            """;

    private final Program out;

    CodeCalls(Program out) {
        this.out = out;
    }

    void run() throws IOException {
        patterns();
        rules();
        files();
        project();
        nodes();
    }

    private static String place(Span span) {
        return span.source().name() + "[" + span.start() + "," + span.end() + "]" + span.startLine() + ":"
                + span.startColumn() + "-" + span.endLine() + ":" + span.endColumn() + " " + span.text();
    }

    private static List<Object> describe(CodeMatch match) {
        List<Object> facts = new ArrayList<>(Program.all(
                match,
                place(match.span()),
                match.query().id(),
                match.query().severity(),
                match.message(),
                match.transformed(),
                match.fixes(),
                match.hasUnmentionedCode()));
        match.captures().forEach((name, span) -> facts.add(name + "=" + span.text()));
        match.listCaptures()
                .forEach((name, spans) ->
                        facts.add(name + "=" + spans.stream().map(Span::text).toList()));
        match.related().forEach(span -> facts.add("related " + span.start()));
        match.labels()
                .forEach(label -> facts.add(label.span().start() + " " + label.primary() + " " + label.message()));
        return facts;
    }

    private static List<Object> describe(List<CodeMatch> matches) {
        return matches.stream().<Object>map(CodeCalls::describe).toList();
    }

    private static List<Object> describe(CodeQuery query) {
        return Program.all(
                query.id(),
                query.language(),
                query.severity(),
                query.note(),
                query.metadata(),
                query.hasFix(),
                query.unboundVariables(),
                query.hasSyntaxError(),
                query.describePattern());
    }

    private void pattern(String label, UnaryOperator<CodeQuery.Builder> settings) {
        out.show("pattern " + label, () -> {
            CodeQuery query = settings.apply(CodeQuery.builder(Language.JAVA)).build();
            return Program.all(describe(query), describe(Greph.searchCode(query, JAVA)));
        });
    }

    private void patterns() {
        for (String text : List.of("f($$$A)", "$A.size() == 0", "return $_;", "f($A, $A)", "f(", "a b c; d e f;", "")) {
            pattern(text, builder -> builder.pattern(text));
        }
        for (Strictness strictness : Strictness.values()) {
            out.show(
                    "strictness " + strictness,
                    () -> Greph.searchCode(
                            CodeQuery.builder(Language.JAVA)
                                    .pattern("f($A, $B)")
                                    .strictness(strictness)
                                    .requireLongestToken(true)
                                    .build(),
                            JAVA));
        }
        pattern(
                "selector",
                builder -> builder.pattern("class X { int $M($P) { $$$B } }").selector("method_declaration"));
        pattern(
                "kind",
                builder -> builder.kind("method_declaration > identifier")
                        .pattern("unused")
                        .selector("unused"));
        pattern("unknown kind", builder -> builder.kind("no_such_kind"));
        pattern("fix", builder -> builder.pattern("f($A, 3)").rewrite("g($A, $B)"));
        pattern("nothing", builder -> builder);
        out.show("unsupported", () -> CodeQuery.pattern(Language.ZIG, "a"));
        CodeQuery call = CodeQuery.pattern(Language.PYTHON, "f($A)");
        for (String source :
                List.of("", "\ufefff(1)", "f(1)\n\0f(2)", "f(1)\r\nf('\u00e9', \n", "# ast-grep-ignore\nf(1)")) {
            out.show("source", () -> describe(Greph.searchCode(call, source)));
        }
        out.show("own query", () -> Greph.searchCode(call, "f(1)").get(0).query() == call);
        out.show("off", () -> Greph.searchCode(call.withSeverity(Severity.OFF), "f(1)"));
        out.show("results can be changed", () -> Greph.searchCode(call, "f(1)").remove(0));
        out.show(
                "twice",
                () -> new CodeSearcher(RuleSet.of(call, call.withSeverity(Severity.ERROR), call))
                        .search(SourceText.of("f(1)"), Language.PYTHON).stream()
                                .map(match -> match.query().severity())
                                .toList());
        for (Language language : Language.values()) {
            if (language.isSupported()) {
                out.show(language.name(), () -> Program.all(language, language.extensions(), language.guests()));
            }
        }
        out.show(
                "languages",
                () -> Program.all(
                        Language.named("c++"),
                        Language.named("none"),
                        Language.ofFile("a/b.tsx"),
                        Language.valueOf("ZIG").ordinal(),
                        Arrays.toString(Severity.values())));
        out.show("exceptions", () -> Program.all(new QueryException("why"), new ParseLimitException("why")));
    }

    private void rules() {
        RuleSet rules = RuleSet.parse(RULES, "dir/own.yml");
        rules.queries().forEach(query -> out.show("rule", () -> describe(query)));
        out.show(
                "set",
                () -> Program.all(
                        rules.appliesTo("a.java"),
                        rules.appliesTo("a.html"),
                        rules.appliesTo("a.py"),
                        rules.appliesTo("a"),
                        rules.languageOf("a.rs"),
                        rules.fileGlobs(),
                        RuleSet.of().fileGlobs()));
        String page = "<p>a</p><script>alert(1)</script>";
        String ignoring = "class A { int m() {\n// ast-grep-ignore\nreturn f(1);\n// ast-grep-ignore: calls\n} }";
        for (RuleSet set : List.of(
                rules,
                rules.withSuppressions(Severity.HINT, Severity.ERROR),
                RuleSet.of().withQueries(rules.queries()),
                rules.withQueries(List.of()))) {
            try (var searcher = new CodeSearcher(set, out.root)) {
                out.show(
                        "rules",
                        () -> describe(searcher.search(new SourceText("A.txt", Program.bytes(JAVA)), Language.JAVA)));
                out.show(
                        "embedded",
                        () -> describe(
                                searcher.search(new SourceText("web/a.html", Program.bytes(page)), Language.HTML)));
                out.show(
                        "by absolute name",
                        () -> searcher.search(
                                new SourceText(out.root + "/web/a.js", Program.bytes("alert(1)")),
                                Language.JAVASCRIPT));
                out.show(
                        "other folder",
                        () -> searcher.search(new SourceText("a.html", Program.bytes(page)), Language.HTML));
                out.show(
                        "other language",
                        () -> Program.all(
                                searcher.search(new SourceText("A.java", Program.bytes(JAVA)), Language.GO),
                                searcher.search(SourceText.of(JAVA), Language.ZIG)));
                out.show("suppressed", () -> describe(searcher.search(SourceText.of(ignoring), Language.JAVA)));
            }
        }
        for (String yaml : List.of(
                "",
                "id: a",
                "id: a\nlanguage: java\nrule: {}",
                "a: [",
                "id: a\nlanguage: none\nrule: {pattern: a}",
                "id: a\nlanguage: java\nrule: {pattern: f(}")) {
            out.showFailure(
                    "odd rule", () -> RuleSet.parse(yaml, "odd").queries().size());
        }
    }

    private void files() throws IOException {
        Path java = out.write("code/A.java", JAVA);
        out.write("code/B.java", "\ufeffclass B { int b = f(4); }".getBytes(StandardCharsets.UTF_16LE));
        out.write("code/C.java", "class C { int c = f(5); }\0");
        out.write("code/D.java", "class D { String d = f(\"\u00e9\"); }".getBytes(StandardCharsets.ISO_8859_1));
        Path plain = out.write("code/e.txt", "class E { int e = f(6); }");
        Path zig = out.write("code/f.zig", "f(7)");
        CodeQuery query = CodeQuery.pattern(Language.JAVA, "f($A)");
        out.show("folder", () -> describe(Program.drain(Greph.search(query, java.getParent()))));
        out.show("odd roots", () -> Program.drain(Greph.search(query, plain, zig, java.resolveSibling("C.java"))));
        out.show(
                "missing root",
                () -> Program.drain(Greph.search(RuleSet.of(query), java, java.resolveSibling("Gone.java"))));
        out.show("no rules", () -> Program.drain(Greph.search(RuleSet.of(), java)));
        out.show("walk", () -> {
            List<Object> seen = new ArrayList<>();
            FileWalk files = out.walk("code")
                    .operand("gone")
                    .operand("e.txt")
                    .operand("-")
                    .operand(".")
                    .build();
            try (Stream<CodeMatch> matches = Greph.search(RuleSet.of(query), files, seen::add)) {
                matches.forEach(match -> seen.add(match + " " + (match.query() == query)));
            }
            return seen;
        });
        out.show("entry", () -> {
            List<Object> seen = new ArrayList<>();
            try (var searcher = new CodeSearcher(RuleSet.parse(RULES, "own"))) {
                FileWalk.of(java)
                        .run(() -> entry -> seen.addAll(searcher.search(
                                SourceText.decode(entry.name(), entry.readAllBytes()), Language.JAVA, entry)));
            }
            return seen;
        });
    }

    private void project() throws IOException {
        Path config = out.write(
                "project/sgconfig.yml",
                "ruleDirs: [rules]\nutilDirs: [utils]\ntestConfigs: [{testDir: tests}]\nlanguageGlobs: {python: ['*.pyx']}\n");
        out.write("project/utils/u.yml", "id: number\nlanguage: python\nrule: {kind: integer}\n");
        out.write(
                "project/rules/r.yml", "id: numbers\nlanguage: python\nignores: ['old/**']\nrule: {matches: number}\n");
        Path test = out.write("project/tests/t.yml", "id: numbers\nvalid: [a]\ninvalid: ['1']\n---\nx: 1\n");
        out.write("project/a.pyx", "a = 1\n# ast-grep-ignore\nb = c\n");
        out.write("project/old/b.py", "a = 2\n");
        out.show("config", () -> RuleProject.findConfig(test.getParent()));
        out.showFailure("missing config", () -> RuleProject.load(config.resolveSibling("gone.yml")));
        RuleProject project = RuleProject.load(config);
        RuleProject.TestFolder tests = project.testFolders().get(0);
        out.show(
                "project",
                () -> Program.all(
                        project.ruleFolders(),
                        project.utilFolders(),
                        tests,
                        tests.equals(new RuleProject.TestFolder(tests.tests(), tests.snapshots())),
                        RuleProject.documentsAsJson(test)));
        out.show("project rules", () -> describe(Program.drain(Greph.search(project.rules(), config.getParent()))));
        out.show(
                "project pattern",
                () -> Program.drain(Greph.search(
                        project.emptyRules().withQueries(List.of(CodeQuery.pattern(Language.PYTHON, "a = $A"))),
                        config.getParent())));
    }

    private void nodes() {
        SourceText source = SourceText.of(JAVA);
        out.show(
                "source",
                () -> Program.all(
                        source.name(),
                        source.bytes().length,
                        source.isBinary(),
                        source.lineOf(30),
                        source.columnOf(24),
                        source.lineStart(1),
                        source.lineEnd(1),
                        source.codePoints(0, 30),
                        source.text(0, 5),
                        SourceText.decode("a", new byte[] {(byte) 0xE9}, StandardCharsets.ISO_8859_1)
                                .text(0, 2),
                        new Span(source, 0, 1).equals(new Span(source, 0, 1)),
                        new CodeMatch.Label(new Span(source, 0, 1), true, "a").message()));
        SyntaxNode root = SyntaxNode.parse(source, Language.JAVA);
        for (int offset : new int[] {0, 6, 9, 18, 35, 77, 100, 115, source.bytes().length}) {
            out.show("node at " + offset, () -> {
                SyntaxNode node = root.innermostAt(offset);
                return Program.all(
                        node.kind(),
                        node.isNamed(),
                        node.field(),
                        node.span().start(),
                        node.span().end(),
                        Region.of(node),
                        node.parent().map(SyntaxNode::kind),
                        node.enclosingFunction().map(SyntaxNode::kind),
                        node.children().size(),
                        node.parseEmbedded().isPresent());
            });
        }
        out.show(
                "errors",
                () -> Program.all(
                        root.errorCount(),
                        SyntaxNode.parse(SourceText.of("class A { int a = ; "), Language.JAVA)
                                .errorCount()));
        out.show(
                "embedded",
                () -> SyntaxNode.parse(SourceText.of("<script>f(`a${b}`)</script>"), Language.HTML)
                        .innermostAt(9)
                        .parseEmbedded()
                        .map(guest -> Program.all(
                                guest.kind(),
                                guest.parent(),
                                Region.of(guest.innermostAt(11)),
                                Region.of(guest.innermostAt(14)))));
        out.show("no grammar", () -> SyntaxNode.parse(source, Language.ZIG));
    }
}
