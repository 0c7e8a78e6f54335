package dev.greph.internal.code.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.CodePattern;
import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.RuleSet;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Searches code that a grammar reads otherwise than the language's compiler does. */
class MisreadingsTest {
    /** A language, a pattern, and code in which guillemets mark the one match. ⏎ is a line break. */
    private static final String CASES = """
            kotlin ¦ @A($X) fun $F() {} ¦ «@A("x")⏎@B("y")⏎public fun f() {}»⏎val g = 1
            kotlin ¦ interface $I ¦ «@A("x") public interface T { fun f() }»⏎fun g() {}
            kotlin ¦ interface $I ¦ «fun interface A {⏎  fun f()⏎}»
            kotlin ¦ class $C ¦ «class A⏎internal constructor(a: B)»
            kotlin ¦ fun $F() ¦ class A(c: C) : B by c {⏎  «fun f() {}»⏎}
            kotlin ¦ class $C { val $X = $Y } ¦ «class A {⏎  val b = 1⏎}»
            kotlin ¦ ($X as B).c() ¦ fun f() {⏎  g() // h⏎  «(a as B).c()»⏎}
            kotlin ¦ return $X ¦ fun f() {⏎  val a = b ?: «return emptyList()»⏎}
            kotlin ¦ return ¦ fun f() {⏎  val a = b ?: «return»⏎  (a as B).c()⏎}
            kotlin ¦ $A..<$B ¦ val x = a in «0..<n + 1» || a in 0..n
            kotlin ¦ $A..$B ¦ val x = a in 0..<n + 1 || a in «0..n»
            kotlin ¦ open = $X ¦ fun f() {⏎  g()⏎  «open = true»⏎}
            kotlin ¦ annotation ¦ val x = a.any { «annotation» -> b }
            kotlin ¦ String ¦ class A(internal actual val b: «String»)
            kotlin ¦ !$X ¦ fun f() {⏎  return «!isEmpty()»⏎}
            kotlin ¦ a.b ¦ fun f() {⏎  «a.b» = 1⏎  a[b] = 2⏎}
            kotlin ¦ a[$I] ¦ fun f() {⏎  a.b = 1⏎  «a[b]» = 2⏎}
            kotlin ¦ a.b ¦ fun f() {⏎  g();⏎  «a.b».c[d] = 1⏎}
            kotlin ¦ $X.c = $Y ¦ fun f() {⏎  if (g) h() else⏎    «a.b().c = 1»⏎}
            kotlin ¦ $X.d = $Y ¦ fun f() {⏎  g()⏎  «(a as B).c.d = 1»⏎}
            kotlin ¦ $X is $T ¦ val x = «a is B.C» && d
            kotlin ¦ $X as $T ¦ val x = «a as b.C<D, E<F>>?»
            kotlin ¦ in $R -> $X ¦ val x = when (a) {⏎  1 -> b⏎  «in 2..3 -> c»⏎}
            kotlin ¦ else -> $X ¦ val x = when (a) {⏎  1 -> if (b) c()⏎  «else -> d()»⏎}
            kotlin ¦ @A("a") ¦ «@A(value = "a")» @A(other = "a") fun f() {}
            kotlin ¦ @A(value = "a") fun $F() ¦ «@A("a") fun f() {}»⏎@A(other = "a") fun g() {}
            php ¦ new Foo() ¦ <?php «new \\App\\Foo()»; new Foo\\Bar();
            php ¦ strlen($X) ¦ <?php «\\strlen($a)»;
            php ¦ \\strlen("\\n") ¦ <?php «strlen("\\n")»; strlen("n");
            php ¦ Foo ¦ <?php new \\App\\«Foo»();
            ruby ¦ URI::$X ¦ a = «URI::Generic»⏎URI.b
            ruby ¦ $A.$B ¦ a = URI::Generic⏎«URI.b»
            php ¦ LIMIT = 3 ¦ <?php class A { const «LIMIT = 3», B = 3; }
            scala ¦ Some($X) ¦ val x = y match { case «Some(a)» => 1 }
            scala ¦ A.$B ¦ val x = y match { case «A.B» => 1 }
            scala ¦ $A && $B ¦ val x = «a && // c⏎  // d⏎  b»
            scala ¦ $A + $B ¦ def f = {⏎  val x = «"a" +⏎    g(b)»⏎  x⏎}
            scala ¦ !$X ¦ val x = «!a.isInstanceOf[B]»
            scala ¦ classOf[$T].getName ¦ val x = a == «classOf[B].getName»
            scala ¦ A.B ¦ val x = y match { case «A.B» => 1 }
            scala ¦ b && c ¦ val x = «a && b && c»⏎val y = a && b || c
            swift ¦ !$X ¦ let x = b && «!(a).c»
            swift ¦ $F($$$) ¦ func f() {⏎  «g()»⏎  -(a + b) * c⏎}
            csharp ¦ $A * $B ¦ class C { void F() { G(x: «a.b * c», out d * e); } }
            csharp ¦ $A - 1 ¦ class C { int x = «(a) - 1», y = (int) - 1; }
            rust ¦ $A..$B ¦ fn f() { x = «0..(n + 1) * 2»; }
            rust ¦ ..$B ¦ fn f() { g(«..*n»); }
            rust ¦ $A..$B ¦ fn f() { assert!(g(«a..-b»)); }
            c ¦ $A * $B ¦ #define F(a) ((a) - «b * c»)
            cpp ¦ $A & $B ¦ int f() { return «b + (c) & d»; }
            """;

    static Stream<String> cases() {
        return CASES.lines();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void findsWhatTheCompilerReads(String row) {
        String[] cells = row.replace('⏎', '\n').split(" ¦ ", -1);
        ParsedSource source = parse(cells[0], cells[2].replaceAll("[«»]", ""));

        List<String> found = RuleSet.of(CodePattern.of(cells[1]).withLanguage(source.language), ProjectConfig.NONE)
                .scannerFor(source.language, Path.of(""))
                .scan(source)
                .stream()
                .map(match -> match.span().text())
                .toList();

        assertEquals(List.of(cells[2].substring(cells[2].indexOf('«') + 1, cells[2].indexOf('»'))), found);
        assertFalse(source.tree().hasErrors(0));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void nodesOfDamagedCodeAreNestedAndInOrder(String row) {
        String[] cells = row.replace('⏎', '\n').replaceAll("[«»]", "").split(" ¦ ", -1);
        var random = new Random(Long.getLong("seed", 26));
        for (int i = 0; i < Integer.getInteger("mutations", 20); i++) {
            String code = cells[2];
            int cut = random.nextInt(code.length());
            String damaged = code.substring(0, cut)
                    + code.substring(random.nextBoolean() ? cut + 1 : random.nextInt(code.length() + 1));
            FlatTree tree = parse(cells[0], damaged).tree();
            for (int node = 1; node < tree.size(); node++) {
                int parent = tree.parent(node);
                int next = tree.nextSibling(node);
                assertTrue(
                        tree.start(parent) <= tree.start(node)
                                && tree.start(node) <= tree.end(node)
                                && tree.end(node) <= (next == FlatTree.NONE ? tree.end(parent) : tree.start(next)),
                        damaged);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void emptyingOtherBlocksGivesTheTreeOfAWholeParse(String row) {
        String[] cells = row.replace('⏎', '\n').replaceAll("[«»]", "").split(" ¦ ", -1);
        String other = switch (cells[0]) {
            case "kotlin" -> "class Y { fun y() { y { z } } }";
            case "scala" -> "object Y { def y = { z(1) }; def z: P = { case a => b } }";
            case "swift" -> "func y() { z(1) }";
            case "rust" -> "fn y() { z(1); }";
            case "csharp" -> "class Y { void Z() { Z(1); } }";
            default -> "int y() { z(1); }";
        };
        SourceText source = SourceText.of(String.join("\n", other, cells[2], other, ""));
        int length = source.bytes().length;
        try (var parser = new TreeParser()) {
            FlatTree tree = parser.parse(Grammar.of(Language.named(cells[0]).orElseThrow()), source, 0, length);

            assertTrue(PatchedSource.of(tree, parser, true).isSameAs(PatchedSource.of(tree, parser, false)));
        }
    }

    private static ParsedSource parse(String language, String code) {
        return new ParsedSource(
                new SourceText("", (code + "\n").getBytes(StandardCharsets.UTF_8)),
                Language.named(language).orElseThrow(),
                true);
    }
}
