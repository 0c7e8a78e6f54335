package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;

class JavaScriptParserTest extends DialectContract {
    JavaScriptParserTest() {
        super(Language.JAVASCRIPT, Language.JAVASCRIPT, Language.TSX);
    }
}
