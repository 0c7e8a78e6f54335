package dev.greph.benchmarks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The inputs and commands of {@link Growth}. */
final class GrowthCases {
    private static final String RULE = "id: r\nlanguage: js\nseverity: warning\n";
    private static final String INLINE = "sg scan --format github --inline-rules ";

    private static final List<String> TEXT_MODES = """
            rg -n f
            rg -c f
            rg --count-matches f
            rg -l f
            rg -v f
            rg -o -b --column f
            rg --color always f
            rg --json f
            rg -C2 f
            rg --passthru f
            rg -r g f
            rg -o -r $1 (f)
            rg -M80 --max-columns-preview f
            rg --vimgrep -M80 f
            rg -w -o f
            rg -P -o f(?=.)
            rg -U -n ;\\s*f
            rg -U -o --column ;\\s*f
            rg -U --json ;\\s*f
            rg -U -r g ;\\s*f
            rg -U -c ;\\s*f
            rg -E sjis -c f
            grep -n f a.js
            grep -ob f a.js
            grep -ow f a.js
            grep -oE (f|g)[(][0-9]+ a.js
            grep -o \\([0-9]\\)\\1 a.js
            grep --color=always -C2 f a.js
            greph -n --column -o f
            greph --json f
            greph --in code -o f
            greph --not-in comment -c f
            greph --and 1 --not 2 f
            greph -W f
            greph --show-function f
            greph -w f --rewrite g
            greph -w f --in code --rewrite g --write
            """.lines().toList();

    private static final List<String> CODE_MODES = """
            sg run -p f($A)
            sg run -p f($A) --heading always --color always -C2
            sg run -p f($A) --files-with-matches
            sg run -p f($A) -r g($A)
            sg run -p f($A) -r g($A) --color always
            sg run -p f($A) -r g($A) -U
            sg scan -r plain.yml --report-style short
            sg scan -r plain.yml --report-style medium
            sg scan -r plain.yml --format github
            sg scan -r plain.yml --format sarif
            sg scan -r fix.yml --format sarif
            sg scan -r fix.yml -U
            sg scan -r expand.yml -U
            sg scan -r rewriter.yml -U
            greph -p f($A)
            greph -p f($A) -c
            greph -p f($A) -o --column
            greph -p f($A) --json
            greph -p f($A) --rewrite g($A)
            greph -p f($A) --rewrite g($A) --write
            """.lines().toList();

    /** The commands that print the whole line for each match, and so get a shorter line. */
    private static final List<String> VERBOSE_MODES = """
            sg run -p f($A) --json=stream
            sg run -p f($A) -r g($A) --json
            sg scan -r plain.yml
            sg scan -r plain.yml --color always
            sg scan -r fix.yml
            sg scan -r fix.yml --color always
            """.lines().toList();

    /** Most find nothing, so that each search goes all the way. */
    private static final List<String> RELATIONS = """
            kind: expression_statement, follows: {kind: comment}
            kind: expression_statement, follows: {kind: comment, stopBy: end}
            kind: expression_statement, precedes: {pattern: g($A), stopBy: end}
            kind: expression_statement, precedes: {kind: class, stopBy: {kind: comment}}
            pattern: f($A), inside: {kind: class, stopBy: end}
            pattern: f($A), inside: {kind: program, stopBy: end}
            pattern: f($A), inside: {kind: class, field: body, stopBy: end}
            pattern: f($A), inside: {has: {kind: string, stopBy: end}, stopBy: end}
            kind: statement_block, has: {kind: string, stopBy: end}
            kind: statement_block, not: {has: {pattern: g($A), stopBy: {kind: class}}}
            kind: expression_statement, nthChild: 2n+1
            kind: expression_statement, nthChild: {position: 3n, reverse: true, ofRule: {regex: '1'}}
            kind: 'comment ~ expression_statement, class call_expression, statement_block:has(string)'
            pattern: '{ $$$A; g($B); $$$C }'
            """.lines().toList();

    private GrowthCases() {}

    /** Files that are made for a size, and the smaller of the two sizes to use. */
    record Input(String name, int size, IntFunction<Map<String, String>> files) {}

    record Case(Input input, String command) {
        List<String> words() {
            if (!command.startsWith("{")) {
                return List.of(command.split(" "));
            }
            List<String> words = new ArrayList<>(List.of(INLINE.split(" ")));
            words.add(RULE + "rule: " + command);
            return words;
        }
    }

    static List<Case> all() {
        Input matches = code("matches", 2000, n -> repeat(n, "f(%d);\n"));
        Input line = code("line length", 2000, n -> repeat(n, "f(%d); "));
        Input depth = code("depth", 1000, n -> repeat(n, "{ f(%d);\n") + "}\n".repeat(n));
        List<String> relations =
                RELATIONS.stream().map(rule -> "{" + rule + "}").toList();
        List<Case> cases = new ArrayList<>();
        for (Input input : List.of(matches, line)) {
            add(cases, input, TEXT_MODES);
            add(cases, input, CODE_MODES);
        }
        add(cases, matches, VERBOSE_MODES);
        add(cases, code("line length", 40, n -> repeat(n, "f(%d); ")), VERBOSE_MODES);
        add(cases, matches, relations);
        add(cases, depth, relations);
        add(cases, depth, CODE_MODES);
        add(
                cases,
                depth,
                TEXT_MODES.stream().filter(mode -> mode.startsWith("greph")).toList());
        add(
                cases,
                code("repeated lines", 1000, n -> "f(1);\ng(1);\ng(1);\n".repeat(n)),
                List.of(
                        "sg run -p f($A) -r g($A)",
                        "sg scan -r fix.yml",
                        "greph -p f($A) --rewrite g($A)",
                        "greph f --rewrite g"));
        add(
                cases,
                code("arguments", 2000, n -> "f(" + repeat(n, "%d, ") + "0);\n"),
                List.of(
                        "sg run -p f($$$A) --json",
                        "sg run -p f($$$A,0) -r g($$$A)",
                        "greph -p f($$$A) --rewrite g($$$A)"));
        add(
                cases,
                code("suppressions", 1000, n -> repeat(n, "// ast-grep-ignore\nf(%d);\n")),
                List.of("sg scan -r plain.yml"));
        add(
                cases,
                new Input("rules", 100, GrowthCases::manyRules),
                List.of("sg scan", "sg test --skip-snapshot-tests", "sg test -U"));
        add(cases, new Input("parts of a rule", 200, GrowthCases::manyParts), List.of("sg scan -r r.yml"));
        add(
                cases,
                new Input(
                        "YAML scalar",
                        320_000,
                        n -> Map.of("r.yml", RULE + "rule: {kind: number}\nnote: " + "a".repeat(n))),
                List.of("sg scan -r r.yml"));
        add(
                cases,
                new Input("patterns", 500, n -> Map.of("a.js", repeat(2000, "f(%d);\n"), "p", repeat(n, "f.%d[)]\n"))),
                List.of("rg -c -f p a.js", "rg -ciF -f p a.js", "grep -cw -f p a.js", "grep -cxF -f p a.js"));
        add(
                cases,
                new Input("ignore patterns", 200, GrowthCases::manyIgnorePatterns),
                List.of("rg --files", "greph -l f"));
        add(
                cases,
                new Input("directory depth", 30, GrowthCases::deepDirectories),
                List.of("rg --files", "grep -rc f ."));
        add(
                cases,
                code("swapped lines", 2000, GrowthCases::swappableLines),
                List.of("sg run -p f($A,$B) -r f($B,$A)", "greph -p f($A,$B) --rewrite f($B,$A)"));
        return cases;
    }

    private static void add(List<Case> cases, Input input, List<String> commands) {
        commands.forEach(command -> cases.add(new Case(input, command)));
    }

    /** Repeats a text, with the number of the round for each {@code %d}. */
    private static String repeat(int times, String text) {
        return IntStream.range(0, times)
                .mapToObj(i -> text.replace("%d", Integer.toString(i)))
                .collect(Collectors.joining());
    }

    private static Input code(String name, int size, IntFunction<String> source) {
        String rule = RULE + "rule: {pattern: f($A)}\n";
        return new Input(
                name,
                size,
                n -> Map.of(
                        "a.js",
                        source.apply(n),
                        ".ignore",
                        "*.yml\n",
                        "plain.yml",
                        rule,
                        "fix.yml",
                        rule + "transform: {B: 'substring($A, endChar=9)'}\nfix: g($B)\n",
                        "expand.yml",
                        rule + "fix: {template: g($A), expandEnd: {regex: ;}}\n",
                        "rewriter.yml",
                        RULE + """
                        rule: {kind: program, pattern: $ALL}
                        rewriters: [{id: call, rule: {pattern: f($A)}, fix: g($A)}]
                        transform: {NEW: {rewrite: {source: $ALL, rewriters: [call]}}}
                        fix: $NEW
                        """));
    }

    /** A swap of the arguments changes every line into one that the old text has too. */
    private static String swappableLines(int count) {
        return new Random(1)
                .ints(count, 0, 2)
                .mapToObj(i -> "f(" + i + "," + (1 - i) + ");\n")
                .collect(Collectors.joining());
    }

    private static Map<String, String> manyRules(int count) {
        return Map.of(
                "sgconfig.yml",
                "ruleDirs: [rules]\ntestConfigs: [{testDir: tests}]\n",
                "rules/all.yml",
                repeat(count, "---\nid: r%d\nlanguage: js\nrule: {pattern: f(%d)}\n"),
                "tests/all.yml",
                "id: r0\ninvalid:\n" + repeat(count, "- f(0) + %d\n"),
                "a.js",
                repeat(200, "f(%d);\n"));
    }

    private static Map<String, String> manyParts(int count) {
        String rule = RULE + "rule:\n  any:\n" + repeat(count, "  - matches: u%d\n") + "utils:\n"
                + repeat(count, "  u%d: {pattern: 'f(%d, $A)'}\n") + "transform:\n"
                + repeat(count, "  T%d: substring($A)\n");
        return Map.of("r.yml", rule, "a.js", repeat(200, "f(%d, 0);\n"));
    }

    private static Map<String, String> manyIgnorePatterns(int count) {
        Map<String, String> files = new HashMap<>();
        files.put(".ignore", repeat(count, "name%d\n*.e%d\n/d%d/*/x\n**/m%d/**\n*[a-c]%d?*\n!k%d*\n"));
        IntStream.range(0, 200).forEach(i -> files.put("d" + i % 10 + "/file" + i + ".txt", "f\n"));
        return files;
    }

    private static Map<String, String> deepDirectories(int depth) {
        Map<String, String> files = new HashMap<>();
        for (int level = 0; level < depth; level++) {
            files.put("d/".repeat(level) + ".ignore", "*.o\n/d/x\n");
            files.put("d/".repeat(level) + "a.txt", "f\n");
        }
        return files;
    }
}
