package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;

class TypeScriptParserTest extends DialectContract {
    TypeScriptParserTest() {
        super(Language.TYPESCRIPT, Language.JAVASCRIPT, Language.TYPESCRIPT);
    }
}
