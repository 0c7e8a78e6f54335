package dev.greph.internal.text.regex.backtrack;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.Conventions;
import dev.greph.internal.text.match.LineTerminator;
import dev.greph.internal.text.match.PatternSpec;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.PatternException;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;
import java.nio.charset.StandardCharsets;
import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Each part of PCRE2's syntax, against what the real GNU grep was recorded to find. */
class PerlSyntaxTest {
    @ParameterizedTest
    @CsvFileSource(
            resources = "/regex/perl-syntax.tsv",
            delimiter = '\t',
            quoteCharacter = '~',
            ignoreLeadingAndTrailingWhitespace = false)
    void findsWhatPcre2Finds(String pattern, String line, String expected) {
        assertEquals(expected, matches(pattern, line.getBytes(StandardCharsets.UTF_8)), pattern);
    }

    private static String matches(String pattern, byte[] line) {
        TextMatcher matcher;
        try {
            matcher = new CompiledQuery(new PatternSpec(
                            TextPattern.regex(pattern).withSyntax(Syntax.PERL),
                            Conventions.GREP,
                            LineTerminator.LF,
                            false))
                    .matcher();
        } catch (PatternException e) {
            return "refused";
        }
        var found = new StringJoiner(",").setEmptyValue("none");
        boolean selected = matcher.findLine(line, 0, line.length) >= 0;
        for (int at = 0; selected && at < line.length && matcher.find(line, 0, line.length, at); ) {
            int length = matcher.end() - matcher.start();
            if (length > 0) {
                found.add(matcher.start() + ":" + new String(line, matcher.start(), length, StandardCharsets.UTF_8));
            }
            at = matcher.end() + (length > 0 ? 0 : 1);
        }
        return found.toString();
    }
}
