package dev.greph.cli.flag;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Help, the manual page and completions all come from one table. */
class ManualTest {
    private final Manual manual =
            new Manual("tool", "find things", List.of("tool FILE"), FlagTableTest.TABLE, List.of("A note."));
    private final Completions completions = new Completions("tool", List.of(FlagTableTest.TABLE));

    private static void assertHas(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), () -> part + " is not in\n" + text);
        }
        assertFalse(text.contains("secret"), text);
    }

    @Test
    void helpHasEveryFlagThatIsNotHidden() {
        assertHas(
                manual.help(),
                "-e, --regexp=PATTERN",
                "--colour[=WHEN]",
                "Count 100% of",
                "Undo: --no-count.",
                "One of: path, none.",
                "A note.");
    }

    @Test
    void textInTheManualPageIsNeverARequestOrAnEscape() {
        assertHas(manual.manPage("1.0"), "\n\\&.Sort\\e.", "\\-c, \\-\\-count");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bash", "zsh", "fish", "powershell", "elvish"})
    void completesEverySpellingThatIsNotHidden(String shell) {
        assertHas(completions.forShell(shell), "no-count", "colour", "regexp");
    }

    @Test
    void quotesHelpForTheShell() {
        assertHas(completions.zsh(), "\\[the\\] user'\\''s");
        assertHas(completions.fish(), "user\\'s", ".Sort\\\\.");
    }

    @Test
    void bashCompletesFlagsAndTheirChoices() throws IOException {
        String script = completions.bash()
                + "COMP_WORDS=(tool --cou); COMP_CWORD=1; _tool; echo ${COMPREPLY[*]}\n"
                + "COMP_WORDS=(tool --sort p); COMP_CWORD=2; _tool; echo ${COMPREPLY[*]}\n";

        byte[] printed = new ProcessBuilder("bash", "-c", script)
                .start()
                .getInputStream()
                .readAllBytes();

        assertEquals("--count\npath\n", new String(printed, StandardCharsets.UTF_8));
    }

    @Test
    void refusesAnUnknownShell() {
        assertThrows(UsageException.class, () -> completions.forShell("csh"));
    }
}
