package dev.greph.internal.text.match;

import dev.greph.text.CaseMode;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;
import java.util.List;

/** The settings of a {@link TextPattern}, as the compiler reads them. */
final class QuerySpec {
    final List<String> patterns;
    final Syntax syntax;
    final Conventions conventions;
    final CaseMode caseMode;
    final LineTerminator lineTerminator;
    final boolean wholeWord;
    final boolean wholeLine;
    final boolean unicode;
    final boolean multiline;
    final boolean dotAll;
    final boolean forbidsNul;
    final long sizeLimit;
    final long cacheLimit;

    QuerySpec(TextPattern pattern) {
        this(pattern, pattern.patterns(), pattern.wholeWord());
    }

    QuerySpec(TextPattern pattern, List<String> patterns, boolean wholeWord) {
        this.patterns = patterns;
        syntax = pattern.syntax();
        conventions = pattern.conventions();
        caseMode = pattern.caseMode();
        lineTerminator = pattern.lineTerminator();
        this.wholeWord = wholeWord;
        wholeLine = pattern.wholeLine();
        unicode = pattern.unicode();
        multiline = pattern.multiline();
        dotAll = pattern.dotAll();
        forbidsNul = pattern.forbidsNul();
        sizeLimit = pattern.sizeLimit();
        cacheLimit = pattern.cacheLimit();
    }
}
