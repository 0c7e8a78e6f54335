package dev.greph.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.rewrite.Expressions.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds rewrites of seeded random code against the promise, judged by parsers other than the one that plans them. */
@Tag("slow")
class EditPropertiesTest {
    private static final long SEED = Long.getLong("greph.seed", 12);
    private static final int ROUNDS = Integer.getInteger("greph.rounds", 25);
    private static final int LINES = 8;

    /** With the grammars marked as exact, nothing is skipped and no needless parenthesis is added. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            JAVA;       ||, &&, |, ^, &, == !=, <<, + -, * / %; - ! ~; 'class A { void g() {';  'x = %s;';    }}; true
            JAVASCRIPT; ||, &&, |, ^, &, == !=, <<, + -, * / %; - ! ~; '';                      'x = %s;';    ''; true
            TYPESCRIPT; ||, &&, |, ^, &, == !=, + -, * / %;     - ! ~; '';                      'x = %s;';    ''; true
            PYTHON;     or, and, |, <<, + -, * / %;             - ~;   '';                      x = %s;       ''; true
            GO;         ||, &&, == !=, + - | ^, * / % << &;     - !;   func g() {;              x = %s;       };  true
            RUST;       ||, &&, |, ^, &, <<, + -, * / %;        - !;   fn g() {;                'x = %s;';    };  true
            C;          ||, &&, |, ^, == !=, <<, + -, / %;      - ! ~; void g() {;              'x = %s;';    };  false
            CPP;        ||, &&, |, ^, == !=, <<, + -, / %;      - ! ~; void g() {;              'x = %s;';    };  false
            CSHARP;     ||, &&, |, ^, == !=, <<, + -, / %;      - ! ~; 'class A { void g() {';  'x = %s;';    }}; false
            RUBY;       ||, &&, | ^, &, <<, + -, * / %;         - !;   '';                      x = %s;       ''; false
            KOTLIN;     ||, &&, == !=, shl, + -, * / %;         - !;   fun g() {;               x = %s;       };  false
            SCALA;      max, ||, ^, &&, == !=, + -, * / %;      -;     def g = {;               x = %s;       };  false
            SWIFT;      ||, &&, + - | ^, * / % &;               !;     func g() {;              x = %s;       };  false
            """)
    void expressionsKeepTheirTrees(
            Language language, String binary, String prefix, String head, String line, String foot, boolean isExact) {
        var expressions = new Expressions(binary, prefix);
        var random = new Random(SEED);
        boolean hasIncrements =
                !List.of(Language.PYTHON, Language.RUST, Language.RUBY).contains(language);
        int changed = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Term template = expressions.random(random, random.nextInt(3), true);
            List<Term> terms = new ArrayList<>(List.of(Term.of("f", Term.of("a"), Term.of("b"))));
            while (terms.size() < LINES) {
                Term term = expressions.random(random, 4, false);
                // Swift and Scala have no way to write one prefix operator on another without parentheses.
                if (isExact || !expressions.print(term, false).matches(".*(?<![\\w)] )[-!~] .*")) {
                    terms.add(term);
                }
            }
            UnaryOperator<String> inFile = body -> head + "\n" + body + "\n" + foot + "\n";
            String source = inFile.apply(print(expressions, terms, line, false));
            String templateText = expressions.print(template, false);
            if (!isExact && templateText.matches(".*(?<![\\w)] )[-!~] .*")) {
                continue;
            }

            FileChange change = Rewrites.plan(language, "f($A, $B)", templateText, source);

            List<String> results = Rewrites.result(change).lines().toList();
            for (int i = 0; i < LINES; i++) {
                String result = results.get(i + 1).replaceAll("^x = |;$", "");
                String context = expressions.print(terms.get(i), false) + " by " + templateText + " gave " + result;
                Term expected = terms.get(i).rewritten(template);
                // Rewriting what was skipped shows whether the rest is right.
                assertEquals(expected, expressions.parse(result, hasIncrements).rewritten(template), context);
                if (isExact) {
                    assertEquals(expressions.print(expected, false).replace(" ", ""), result.replace(" ", ""), context);
                }
            }
            if (language == Language.JAVA) {
                List<Term> expected =
                        terms.stream().map(term -> term.rewritten(template)).toList();
                assertEquals(
                        JavacTrees.shapeOf(inFile.apply(print(expressions, expected, line, true))),
                        JavacTrees.shapeOf(Rewrites.result(change)));
            }
            changed += change.edits().size();
        }
        assertTrue(changed > 2 * ROUNDS, "only " + changed + " edits were made");
    }

    private static String print(Expressions expressions, List<Term> terms, String line, boolean withAll) {
        return terms.stream()
                .map(term -> line.formatted(expressions.print(term, withAll)))
                .collect(Collectors.joining("\n"));
    }

    /** The same statement twice: as people write it, with calls of {@code log}, and fully braced, with those replaced. */
    private record Statement(String source, String expected) {}

    @Test
    void javaStatementsKeepTheirOwners() {
        var random = new Random(SEED);
        List<String> templates = List.of(
                "",
                "a($A); b();",
                "if (on) log($A);",
                "while (w) if (on) a($A);",
                "class L { int n = $A; }",
                "a($A);\nb(); // c");
        for (int round = 0; round < ROUNDS; round++) {
            String template = templates.get(round % templates.size());
            var source = new StringBuilder("class A { void g() { log(v);\n");
            var expected = new StringBuilder("class A { void g() { " + template.replace("$A", "v") + "\n");
            for (int i = 0; i < LINES; i++) {
                Statement statement = statement(random, 3, template.replace("$A", "v") + "\n", false);
                source.append(statement.source).append(random.nextBoolean() ? "\n" : " ");
                expected.append(statement.expected);
            }

            FileChange change = Rewrites.plan(Language.JAVA, "log($A);", template, source + "}}");

            assertEquals(List.of(), change.skipped(), source + " by " + template);
            assertEquals(
                    JavacTrees.shapeOf(expected + "}}"),
                    JavacTrees.shapeOf(Rewrites.result(change)),
                    Rewrites.result(change));
        }
    }

    private static Statement statement(Random random, int depth, String replacement, boolean precedesElse) {
        int choice = random.nextInt(depth == 0 ? 3 : 8);
        if (choice < 3) {
            return choice == 0 ? new Statement("x();", "x();") : new Statement("log(v);", replacement);
        }
        boolean hasElse = choice == 3 || (choice == 4 && precedesElse);
        Statement first = statement(random, depth - 1, replacement, hasElse || precedesElse);
        Statement second = statement(random, depth - 1, replacement, precedesElse);
        if (hasElse) {
            return new Statement(
                    "if (p) " + first.source + " else " + second.source,
                    "if (p) {" + first.expected + "} else {" + second.expected + "}");
        } else if (choice == 5) {
            return new Statement(
                    "{ " + first.source + " " + second.source + " }", "{" + first.expected + second.expected + "}");
        }
        String header = List.of("if (q) ", "", "while (r) ", "for (int i : s) ").get(choice - 4);
        return new Statement(header + first.source, header + "{" + first.expected + "}");
    }
}
