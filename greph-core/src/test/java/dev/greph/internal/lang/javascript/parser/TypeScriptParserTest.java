package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class TypeScriptParserTest extends DialectContract {
    TypeScriptParserTest() {
        super(Language.TYPESCRIPT, Language.JAVASCRIPT, Language.TYPESCRIPT);
    }
}
