package dev.greph.internal.code.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.code.Dialect;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GREPH    | f($A, $$$B, $$C) | f(<A>, <B...>, <C>)
            GREPH    | get$NAME$$$      | get<NAME>$$$
            GREPH    | echo $1 $A1      | echo $1 <A1>
            AST_GREP | echo $1 $A1      | echo <1> <A1>
            GREPH    | cd \\$HOME/$D    | cd $HOME/<D>
            AST_GREP | cd \\$HOME       | cd \\<HOME>
            GREPH    | App\\$C "\\\\$A"  | App\\<C> "\\\\<A>"
            GREPH    | $$$$A $a \\$a    | $<A...> $a \\$a
            """)
    void findsTheMetavariablesOfItsDialect(Dialect dialect, String text, String expected) {
        var template = new Template(text, '$', dialect);

        var shown = new StringBuilder(new String(template.texts.get(0), UTF_8));
        for (int i = 0; i < template.slots.size(); i++) {
            Template.Slot slot = template.slots.get(i);
            shown.append('<')
                    .append(slot.name())
                    .append(slot.isList() ? "...>" : ">")
                    .append(new String(template.texts.get(i + 1), UTF_8));
        }
        assertEquals(expected, shown.toString());
    }
}
