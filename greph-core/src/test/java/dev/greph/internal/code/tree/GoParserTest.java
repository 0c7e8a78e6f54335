package dev.greph.internal.code.tree;

import dev.greph.code.Language;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class GoParserTest extends OwnParserContract {
    GoParserTest() {
        super(Language.GO);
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
