package dev.greph.internal.text.regex.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
    @Test
    void countsAndNamesGroups() {
        var parser = new RustParser(new Modes());
        parser.parse("(a)(?:b)(?P<year>c(?<day>d))");

        assertEquals(3, parser.groupCount);
        assertEquals(Map.of("year", 2, "day", 3), parser.groupNames);
    }

    @ParameterizedTest
    @CsvSource({"ab(c, 2, false", "a[z-a], 2, false", "a(?=b), 1, true"})
    void aFaultHasItsPlaceAndSaysIfBacktrackingWouldHelp(String regex, int start, boolean needsBacktracking) {
        SyntaxFault fault = assertThrows(SyntaxFault.class, () -> new RustParser(new Modes()).parse(regex));

        assertEquals(start, fault.start);
        assertEquals(needsBacktracking, fault.needsBacktracking);
    }

    @ParameterizedTest
    @CsvSource({"(a), true, 1", "(a), false, 0", "\\(a\\), false, 1", "\\(a\\), true, 0"})
    void parenthesesGroupOnlyInOnePosixSyntax(String regex, boolean extended, int groups) {
        var parser = new PosixParser(new Modes(), extended);
        parser.parse(regex);

        assertEquals(groups, parser.groupCount);
    }
}
