package dev.greph.internal.code.lenient;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.internal.code.tree.Grammar;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReadingsTest {
    private static final String VALID = """
            java ¦ $A + $B ¦ class $A { $$$B } ¦ if ($C) { $$$B } else { $$$D } ¦ @Test ¦ @A($K = $V) ¦ List<$T> ¦ ==
            java ¦ catch ($E $X) { $$$B } ¦ case $A -> $B; ¦ $T $F($$$P) { $$$B } ¦ $M $T $N = $V; ¦ import $A; ¦ if ($A)
            java ¦ $T $F($$$P) throws $E $BODY ¦ switch ($A) { $$$C } ¦ try { $$$B } ¦ for ($$$A) $B ¦ $A::$B ¦ public
            java ¦ new $T() { $$$B } ¦ $A -> $B ¦ "a $B" ¦ // note ¦ $A, $B ¦ int $A ¦ enum $E { $$$B } ¦ for ($T $X : $L) $S
            js ¦ $K: $V ¦ $F($$$) { $$$ } ¦ import { $$$A } from $M ¦ <$T $$$P /> ¦ <a>$$$C</a> ¦ a={$B} ¦ ...$A ¦ class $A
            js ¦ case $A: $$$B ¦ catch ($E) { $$$ } ¦ function $F($$$) ¦ `a${$B}` ¦ $A $$OP $B ¦ export $D ¦ $('a')
            ts ¦ $A as $T ¦ $N: $T ¦ interface $I { $$$ } ¦ private $N: $T ¦ Array<$T> ¦ @Input() ¦ function $F($$$): $R
            python ¦ $K: $V ¦ $K=$V ¦ @$D ¦ except $E: $$$B ¦ def $F($$$): ¦ class $C ¦ *$A ¦ from $M import $$$N ¦ else: $B
            python ¦ [$X for $X in $L] ¦ f"{$A}" ¦ lambda $$$P: $B ¦ with $A as $B: $$$C ¦ if $A: ¦ try: $$$B
            go ¦ $A.$B($$$) ¦ func $F($$$P) $R { $$$ } ¦ if err != nil { $$$ } ¦ $K: $V ¦ case $A: $$$ ¦ []$T ¦ import $P
            go ¦ for $$$H { $$$ } ¦ type $T struct { $$$ } ¦ func ($R) $F($$$) ¦ $A := $B ¦ switch $A { $$$ }
            rust ¦ $A.unwrap() ¦ $P => $E ¦ #[derive($$$)] ¦ fn $F($$$P) -> $R { $$$ } ¦ $N: $T ¦ Vec<$T> ¦ let $A = $B
            rust ¦ impl $T { $$$ } ¦ match $A { $$$ } ¦ println!($$$) ¦ struct $S { $$$ } ¦ pub fn $F($$$) ¦ &'a $T
            c ¦ free($P) ¦ $T $F($$$P) { $$$ } ¦ #include $H ¦ case $A: ¦ struct $S { $$$ } ¦ .$F = $V ¦ $T *$P ¦ #define $A $B
            cpp ¦ std::move($A) ¦ template <$$$T> $D ¦ catch ($$$) { $$$ } ¦ class $C { $$$ } ¦ [$$$C]($$$P) { $$$ }
            csharp ¦ $A?.$B ¦ [Test] ¦ public $T $P { get; set; } ¦ using $N; ¦ catch ($E $X) { $$$ } ¦ $T $F($$$) { $$$ }
            kotlin ¦ $A!! ¦ fun $F($$$P) { $$$ } ¦ $C -> $B ¦ @Test ¦ when ($A) { $$$ } ¦ class $C { $$$ } ¦ val $A = $B
            swift ¦ $A! ¦ func $F($$$P) { $$$ } ¦ guard let $A = $B else { $$$ } ¦ $K: $V ¦ class $C { $$$ }
            scala ¦ $A.map($F) ¦ case $P => $B ¦ def $F($$$P): $T = $B ¦ $A match { $$$ }
            ruby ¦ puts $A ¦ $K => $V ¦ rescue $E ¦ def $F($$$) ¦ $A.each do |$X| $$$ end ¦ when $A then $B
            php ¦ $A->$B($$$) ¦ $K => $V ¦ foreach ($A as $B) { $$$ } ¦ $A = $B ¦ function $F($$$P) { $$$ } ¦ $this->a
            elixir ¦ $A |> $B ¦ def $F($$$) do $$$B end ¦ $K: $V ¦ $P -> $B
            haskell ¦ map $F $L ¦ import $M ¦ $F :: $T ¦ if $A then $B else $C
            bash ¦ echo $A ¦ if $C; then $$$B; fi ¦ $A | $B ¦ for $X in $$$L; do $$$B; done
            css ¦ color: $V ¦ $S { $$$ } ¦ rgb($$$A) ¦ .a > $B ¦ @media $Q { $$$ }
            json ¦ "a": $V ¦ {"a": $V, $$$R} ¦ [$$$A] ¦ $K: $V
            yaml ¦ $K: $V ¦ - $A
            html ¦ <a $$$B>$$$C</a> ¦ class="$A" ¦ <$T>$$$</$T> ¦ <br>
            """;

    static Stream<Arguments> valid() {
        return VALID.lines()
                .map(line -> line.split(" ¦ "))
                .flatMap(parts -> Stream.of(parts)
                        .skip(1)
                        .map(text -> Arguments.of(Language.named(parts[0]).orElseThrow(), text)));
    }

    @ParameterizedTest
    @MethodSource("valid")
    void aFragmentOfAnySortIsAccepted(Language language, String text) {
        assertDoesNotThrow(() -> Readings.requireCode(Grammar.of(language), text, false));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '¦',
            value = {
                "JAVA       ¦ System.out.println($$$ ¦ 19",
                "JAVA       ¦ f($A))                 ¦ 6",
                "JAVA       ¦ $A +                   ¦ 5",
                "JAVA       ¦ f(a,, b)               ¦ 4",
                "JAVASCRIPT ¦ g($A                   ¦ 2",
                "JAVASCRIPT ¦ f(\"a)                 ¦ 2",
                "PYTHON     ¦ é[$A                   ¦ 2",
                "PYTHON     ¦ $A && $B               ¦ 4",
                "PYTHON     ¦ f(\"&&\", !$T)           ¦ 9",
                "GO         ¦ $A ? $B : $C           ¦ 4",
                "JAVA       ¦ $A := $B               ¦ 4",
                "C          ¦ $A ==                  ¦ 6",
                "GO         ¦ if $A { $B             ¦ 7",
                "RUST       ¦ $A.map(|x| x           ¦ 7",
                "PHP        ¦ f($A                   ¦ 2",
                "JSON       ¦ $S.size() == 0         ¦ 3"
            })
    void aBrokenOneIsRefusedWithItsPlace(Language language, String text, int column) {
        var refusal = assertThrows(QueryException.class, () -> Readings.requireCode(Grammar.of(language), text, false));

        assertEquals(
                "the pattern is not valid " + language + ", at line 1, column " + column,
                refusal.getMessage().lines().findFirst().orElseThrow());
    }
}
