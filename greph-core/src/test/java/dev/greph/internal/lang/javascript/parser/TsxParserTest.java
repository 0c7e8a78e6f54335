package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class TsxParserTest extends DialectContract {
    TsxParserTest() {
        super(Language.TSX, Language.JAVASCRIPT, Language.TYPESCRIPT, Language.TSX);
    }
}
