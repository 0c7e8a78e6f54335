package dev.greph.internal.code.tree;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import org.junit.jupiter.api.Test;

class PythonParserTest extends OwnParserContract {
    PythonParserTest() {
        super(Language.PYTHON);
    }

    @Test
    void acceptsLatin1InCommentsAndStrings() {
        assertTrue(parsers.assertSameIfAccepted("f('é\\né', r'é', f'é{a:é}') # é\n".getBytes(ISO_8859_1)));
    }

    @Test
    void longChainsAreNoNesting() {
        assertNotNull(
                parsers.ours(("x = a" + " + b.c()".repeat(100_000) + ".d[0]".repeat(100_000)).getBytes(ISO_8859_1)));
        assertNotNull(parsers.ours(("if a: b\n" + "elif c: d\n".repeat(100_000)).getBytes(ISO_8859_1)));
    }

    @Test
    void aFormFeedResetsTheIndentation() {
        assertTrue(parsers.assertSameIfAccepted("if a:\n  b\n\f\n \fc\n".getBytes(ISO_8859_1)));
    }
}
