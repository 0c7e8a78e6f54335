package dev.greph.cli.flag;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlagTableTest {
    /** Each flag adds to a log what it was given. */
    static final FlagTable<List<String>> TABLE = new FlagTable<>(List.of(new FlagTable.Section<>(
            "Flags",
            List.of(
                    Flag.<List<String>>reversible(
                            "count",
                            'c',
                            "no-count",
                            "Count 100% of [the] user's lines.",
                            (log, on) -> log.add("count:" + on)),
                    Flag.<List<String>>valued(
                            "regexp", 'e', "PATTERN", "Search.", (log, value) -> log.add("regexp:" + value)),
                    Flag.<List<String>>valued("context", "NUM", "Show more.", FlagTableTest::takeNumber),
                    Flag.<List<String>>optionallyValued(
                                    "color", "WHEN", "auto", "Paint.", (log, value) -> log.add("color:" + value))
                            .alias("--colour"),
                    Flag.<List<String>>valued("sort", "KEY", ".Sort\\.", (log, value) -> log.add("sort:" + value))
                            .choices("path", "none")))));

    private static final FlagDialect PLAIN = new PlainDialect("tool", "--context");

    /** Takes the other choice wherever a dialect has one. */
    private static final FlagDialect CONTRARY = new FlagDialect() {
        @Override
        public boolean allowsAbbreviations() {
            return true;
        }

        @Override
        public boolean allowsLetterAfterTwoDashes() {
            return true;
        }

        @Override
        public boolean stopsAtFirstOperand() {
            return true;
        }

        @Override
        public boolean acceptsAsValue(Flag<?> flag, String word) {
            return !word.startsWith("-");
        }

        @Override
        public UsageException unknown(String spelling, String word, Set<String> known) {
            return new UsageException("unknown " + spelling + " in " + word);
        }

        @Override
        public UsageException missingValue(Flag<?> flag, String spelling) {
            return new UsageException("missing for " + flag.name());
        }

        @Override
        public UsageException unexpectedValue(String spelling, String value) {
            return new UsageException("unexpected " + value);
        }
    };

    private static void takeNumber(List<String> log, String value) {
        if (!value.matches("\\d+")) {
            throw new UsageException("not a number");
        }
        log.add("context:" + value);
    }

    private static Invocation invocation(String... arguments) {
        var nowhere = StandardOutput.pipe(OutputStream.nullOutputStream());
        var input = new StandardInput(InputStream.nullInputStream(), StreamKind.NULL_DEVICE);
        return new Invocation(List.of(arguments), Path.of("/"), Map.of(), input, nowhere, nowhere);
    }

    /** Returns the log, and then the operands or the message. */
    private static String parse(String commandLine, FlagDialect dialect) {
        List<String> log = new ArrayList<>();
        try {
            List<String> operands = TABLE.parse(invocation(commandLine.split(" ")), log, dialect);
            return log + " " + operands;
        } catch (UsageException e) {
            return log + " " + e.getMessage();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a -c b --no-count - | [count:true, count:false] [a, b, -]
            -cex -e y --regexp=z --regexp w | [count:true, regexp:x, regexp:y, regexp:z, regexp:w] []
            -e=x --regexp= | [regexp:=x, regexp:] []
            -e --count -e -- -c | [regexp:--count, regexp:--, count:true] []
            -c -- -c -- | [count:true] [-c, --]
            --color never --colour=never | [color:auto, color:never] [never]
            -12c3 | [context:12, count:true, context:3] []
            -cx | [count:true] there is no flag -x; see 'tool --help'
            -😀 | [] there is no flag -😀; see 'tool --help'
            --cou | [] there is no flag --cou; did you mean --count?
            -e | [] -e needs a value, as in -e PATTERN
            --count=1 | [] --count takes no value
            --context x --nothing | [] bad value 'x' for --context: not a number
            """)
    void appliesFlagsInOrderUpToTheFirstFault(String commandLine, String expected) {
        assertEquals(expected, parse(commandLine, PLAIN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --cou --reg=x | [count:true, regexp:x] []
            --col | [color:auto] []
            --co | [] option '--co' could mean --count or --context or --color or --colour
            --c | [] option '--c' could mean --count or --context or --color or --colour
            --e x | [regexp:x] []
            -e=x | [regexp:x] []
            -c=x | [count:true] unexpected x
            -c a -c | [count:true] [a, -c]
            -e -c | [] missing for --regexp
            -c3 | [count:true] unknown -3 in -c3
            """)
    void followsTheDialect(String commandLine, String expected) {
        assertEquals(expected, parse(commandLine, CONTRARY));
    }

    @Test
    void passesAnyValueOnUnchanged() {
        List<String> pieces =
                List.of("-", "--", "=", "@", "e", "\"", "'", " ", "\n", "${user.home}", "%s", ",", "\\", "\uDC80");
        var random = new Random(1);
        for (int round = 0; round < 300; round++) {
            var value = new StringBuilder();
            random.ints(random.nextInt(4), 0, pieces.size()).forEach(i -> value.append(pieces.get(i)));
            List<String> log = new ArrayList<>();

            List<String> operands = TABLE.parse(
                    invocation("-e", value.toString(), "--regexp=" + value, "--", value.toString()), log, PLAIN);

            assertEquals(List.of("regexp:" + value, "regexp:" + value), log);
            assertEquals(List.of(value.toString()), operands);
        }
    }

    @Test
    void refusesTwoFlagsWithOneSpelling() {
        List<Flag<Object>> flags =
                List.of(Flag.toggle("one", 'x', "", state -> {}), Flag.toggle("two", 'x', "", state -> {}));

        assertThrows(
                IllegalArgumentException.class, () -> new FlagTable<>(List.of(new FlagTable.Section<>("", flags))));
    }
}
