package dev.greph.internal.code.tree;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class GoParserTest extends OwnParserContract {
    GoParserTest() {
        super(Language.GO);
    }

    @Test
    void acceptsLatin1InCommentsAndStrings() {
        assertTrue(parsers.assertSameIfAccepted("f(\"é\\né\", `é`) /* é */ // é\n".getBytes(ISO_8859_1)));
    }

    @Test
    void longChainsAreNoNesting() {
        assertNotNull(parsers.ours(
                ("x = a" + " + b.c()".repeat(100_000) + ".d[0]".repeat(100_000) + "\n").getBytes(ISO_8859_1)));
    }

    @Test
    void aPatternWithoutItsLineBreakIsWhatTreeSitterRecovers() throws IOException {
        assertRecoversLikeTreeSitter(List.of(
                "f(a)\n",
                "a.b(c)\n",
                "a.b.c(d, e)\n",
                "a != nil && !b\n",
                "a, b := c.d(e)\n",
                "if a != nil { return b }\n",
                "for a := range b { c }\n",
                "defer a.b()\n",
                "var a []b\n",
                "type a struct { b c }\n",
                "&a{b: c}\n"));
    }
}
