package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.files.Globs;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.tree.ParserComparison;
import dev.greph.internal.index.query.IndexFuzzing;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.Conventions;
import dev.greph.internal.text.match.LineTerminator;
import dev.greph.internal.text.match.PatternSpec;
import dev.greph.internal.text.match.Replacement;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.CaseMode;
import dev.greph.text.MatchLimitException;
import dev.greph.text.PatternException;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;

/** What {@code bin/fuzz} calls. A parser may refuse its input in the documented way, and must not fail in any other. */
public final class FuzzTargets {
    private static final byte[] HAYSTACK = OsStrings.encode("aab Ab_1\r\n\nnaïve λ\uDCFF (x) {2}\n");
    private static final long SIZE_LIMIT = 1 << 20;

    private static String chosen;

    private FuzzTargets() {}

    public static void fuzzerInitialize(String[] arguments) {
        chosen = arguments[0];
        // Instrumenting the classes can take longer than an input may, so that is done before the clock runs.
        run(chosen, new byte[] {'a'});
    }

    public static void fuzzerTestOneInput(byte[] input) {
        run(chosen, input);
    }

    static void run(String target, byte[] input) {
        int options = input.length == 0 ? 0 : input[0];
        byte[] rest = Arrays.copyOfRange(input, Math.min(1, input.length), input.length);
        String text = OsStrings.decode(rest);
        try {
            switch (target) {
                case "rust" -> regex(Syntax.RUST, text, options);
                case "perl" -> regex(Syntax.PERL, text, options);
                case "posix" -> regex(options < 0 ? Syntax.BASIC : Syntax.EXTENDED, text, options);
                case "glob" -> Globs.of(List.of(text), List.of(text)).admits("src/naïve/a.b");
                case "template" -> template(text);
                case "index" -> IndexFuzzing.read(options, rest);
                default -> new ParserComparison(Language.named(target).orElseThrow()).assertSameIfAccepted(input);
            }
        } catch (PatternException e) {
            assertNotNull(e.getMessage());
        }
    }

    private static void regex(Syntax syntax, String pattern, int options) {
        boolean likeGrep =
                syntax == Syntax.BASIC || syntax == Syntax.EXTENDED || (syntax == Syntax.PERL && options < 0);
        TextPattern settings = TextPattern.regex(pattern)
                .withSyntax(syntax)
                .withCase((options & 1) == 0 ? CaseMode.SENSITIVE : CaseMode.INSENSITIVE)
                .withWholeWord((options & 2) != 0)
                .withUnicode((options & 4) == 0)
                .withMultiline(!likeGrep && (options & 8) != 0)
                .withSizeLimit(SIZE_LIMIT);
        TextMatcher matcher = new CompiledQuery(new PatternSpec(
                        settings, likeGrep ? Conventions.GREP : Conventions.RIPGREP, LineTerminator.LF, false))
                .matcher();
        try {
            matcher.findLine(HAYSTACK, 0, HAYSTACK.length);
            if (matcher.find(HAYSTACK, 0, HAYSTACK.length, 0)) {
                for (int group = 0; group <= matcher.groupCount(); group++) {
                    assertTrue(matcher.end(group) <= HAYSTACK.length);
                }
            }
        } catch (MatchLimitException e) {
            assertNotNull(e.getMessage());
        }
    }

    private static void template(String text) {
        TextMatcher matcher = new CompiledQuery(TextPattern.regex("(a)(?<name>b)|(c)")).matcher();
        assertTrue(matcher.find(HAYSTACK, 0, HAYSTACK.length, 0));
        Replacement replacement = Replacement.parse(OsStrings.encode(text));
        replacement.unknownReferences(matcher);
        replacement.expand(matcher, HAYSTACK, new ByteArrayOutputStream());
        var code = new Template(text);
        assertEquals(code.slots.size() + 1, code.texts.size());
    }
}
