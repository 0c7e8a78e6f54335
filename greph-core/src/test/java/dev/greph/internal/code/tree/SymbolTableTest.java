package dev.greph.internal.code.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.SymbolTable;
import dev.greph.internal.code.parser.Vocabulary;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SymbolTableTest {
    @ParameterizedTest
    @EnumSource(names = {"GO", "JAVA", "JAVASCRIPT", "PYTHON", "TSX", "TYPESCRIPT"})
    void hasTheNamesThatTheNativeLibraryHas(Language language) {
        Grammar fromTable = Grammar.of(language);
        var fromLibrary = new Grammar(language, fromTable.binding());

        assertEquals(fromLibrary.fingerprint, fromTable.fingerprint);
        for (int kind = 1; kind < fromLibrary.kindCount(); kind++) {
            String name = fromLibrary.kindName(kind);
            assertEquals(fromLibrary.isNamed(kind), fromTable.isNamed(kind), name);
            // The library takes the empty name, which Go's token for a NUL has, for a prefix of "ERROR".
            assertEquals(
                    name.isEmpty() ? 0 : fromTable.binding().symbolForName(name, true),
                    SymbolTable.of(language).kind(name, true),
                    name);
        }
    }

    @ParameterizedTest
    @CsvSource({"go,Go", "python,Py", "java,Java", "javascript,Js"})
    void aParsersConstantsNameKindsAndFieldsOfItsGrammar(String name, String prefix)
            throws ReflectiveOperationException {
        List<SymbolTable> dialects = Stream.of(name.equals("javascript") ? "js ts tsx".split(" ") : new String[] {name})
                .map(dialect -> SymbolTable.of(Language.named(dialect).orElseThrow()))
                .toList();
        Class<?> kinds = Class.forName("dev.greph.internal.lang." + name + ".parser." + prefix + "Kind");
        var vocabulary = (Vocabulary) valueOf(kinds.getDeclaredField("VOCABULARY"));

        for (Field constant : kinds.getDeclaredFields()) {
            if (valueOf(constant) instanceof Integer kind && !vocabulary.isHidden(kind)) {
                boolean named = !vocabulary.isAnonymous(kind);
                assertTrue(
                        dialects.stream().anyMatch(symbols -> symbols.kind(vocabulary.name(kind), named) > 0),
                        constant.getName());
                assertTrue(!named || lowerCase(constant).startsWith(vocabulary.name(kind)), constant.getName());
            }
        }
        for (Field constant :
                Class.forName(kinds.getPackageName() + "." + prefix + "Field").getDeclaredFields()) {
            if (valueOf(constant) instanceof Integer field) {
                assertEquals(lowerCase(constant), vocabulary.fieldName(field));
                assertTrue(
                        dialects.stream()
                                .anyMatch(symbols -> symbols.fieldNames().contains(lowerCase(constant))),
                        constant.getName());
            }
        }
    }

    private static Object valueOf(Field constant) throws IllegalAccessException {
        constant.setAccessible(true);
        return constant.get(null);
    }

    private static String lowerCase(Field constant) {
        return constant.getName().toLowerCase(Locale.ROOT);
    }
}
