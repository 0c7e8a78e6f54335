package dev.greph.internal.code.names;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.ParsedSource;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            JAVA       ¦ import a.B; import static a.B.c; import d.*;   ¦ B=a.B c=a.B.c *=d
            KOTLIN     ¦ import a.B as C⏎import d.*                     ¦ C=a.B *=d
            PYTHON     ¦ import a.b, c.d as e⏎from f import g as h, i   ¦ a=a e=c.d h=f.g i=f.i
            PYTHON     ¦ from .a import b⏎from c import *               ¦ b=..a.b *=c
            GO         ¦ package p; import (. "a/b"; "c/go-d/v2"; e "f") ¦ *=b d=d e=f
            JAVASCRIPT ¦ import a, {b as c, default as d} from 'node:e/f' ¦ a=e.f c=e.f.b d=e.f
            JAVASCRIPT ¦ const {a, b: c} = require('d').e, f = g('h')   ¦ a=d.e.a c=d.e.b
            TYPESCRIPT ¦ import a = require('b'); import * as c from 'd' ¦ a=b c=d
            """)
    void everyLanguagesImportsFitOneModel(Language language, String code, String expected) {
        FlatTree tree = new ParsedSource(SourceText.of(code.replace('⏎', '\n') + "\n"), language).tree();

        assertEquals(
                expected,
                ((ImportSyntax) tree.grammar.facts.definition)
                        .importsOf(tree).stream()
                                .map(each -> each.name() + "=" + String.join(".", each.path()))
                                .collect(Collectors.joining(" ")));
    }
}
