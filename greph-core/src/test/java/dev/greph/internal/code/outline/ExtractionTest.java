package dev.greph.internal.code.outline;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.code.Symbol;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.ParsedSource;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtractionTest {
    private static List<Symbol> items(Language language, String code, Predicate<Extractor> wanted) {
        FlatTree tree = new ParsedSource(SourceText.of(code.replace('⏎', '\n') + "\n"), language).tree();
        return new Extraction(tree.grammar, true, List.of(), wanted).itemsOf(tree);
    }

    private static String names(List<Symbol> symbols) {
        return symbols.stream()
                .map(symbol -> symbol.name() + (symbol.members().isEmpty() ? "" : "[" + names(symbol.members()) + "]"))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            JAVA       ¦ import a.B; class C { int d; C() {} void e() {} } ¦ a.B C[d C e]
            PYTHON     ¦ class A:⏎  def b(self): pass⏎def c(): pass       ¦ A[b] c
            JAVASCRIPT ¦ class A { b() {} } function c() {}               ¦ A[b] c
            TYPESCRIPT ¦ interface A { b(): void } enum C { D }           ¦ A[b] C[D]
            GO         ¦ package p⏎type A struct { b int }⏎func C() {}    ¦ A[b] C
            RUST       ¦ struct A { b: u8 } fn c() {}                     ¦ A[b] c
            CSHARP     ¦ class A { void B() {} }                          ¦ A[B]
            YAML       ¦ a: b                                             ¦ ''
            """)
    void listsItemsWithTheirMembers(Language language, String code, String expected) {
        assertEquals(expected, names(items(language, code, extractor -> true)));
    }

    @Test
    void searchesInsideAnItemThatIsNotWanted() {
        String code = "class A { interface B { void c(); } }";

        assertEquals("B[c]", names(items(Language.JAVA, code, extractor -> extractor.type() == Symbol.Type.INTERFACE)));
    }
}
