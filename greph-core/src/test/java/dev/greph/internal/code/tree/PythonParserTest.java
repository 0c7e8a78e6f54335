package dev.greph.internal.code.tree;

import dev.greph.code.Language;

class PythonParserTest extends OwnParserContract {
    PythonParserTest() {
        super(Language.PYTHON);
    }
}
