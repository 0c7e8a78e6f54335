package dev.greph.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.code.Language;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the examples under {@code rewrite/}, each in the forms in which people save files. */
class EditExamplesTest {
    private record Form(Charset charset, String mark, String lineEnd) {
        byte[] save(String text) {
            return (mark + text.replace("\n", lineEnd)).getBytes(charset);
        }
    }

    private static final List<Form> FORMS = List.of(
            new Form(StandardCharsets.UTF_8, "", "\n"),
            new Form(StandardCharsets.UTF_8, "\uFEFF", "\r\n"),
            new Form(StandardCharsets.UTF_16LE, "\uFEFF", "\r\n"));

    static List<String> examples() throws IOException {
        List<String> examples = new ArrayList<>();
        for (String name : List.of("edits", "layout", "places")) {
            try (InputStream in = EditExamplesTest.class.getResourceAsStream("/rewrite/" + name + ".txt")) {
                examples.addAll(new String(in.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .filter(line -> !line.startsWith("#"))
                        .toList());
            }
        }
        return examples;
    }

    @ParameterizedTest
    @MethodSource("examples")
    void givesTheExpectedText(String example) {
        String[] parts = example.replace('⏎', '\n').split(" ¦ ", -1);
        boolean isSkipped = parts[4].equals("=");
        // A last line end shows the rewrite which kind the file has.
        String source = parts[3] + "\n";
        String expected = isSkipped ? source : parts[4] + "\n";

        for (Form form : FORMS) {
            FileChange change = Rewrites.plan(
                            Language.named(parts[0]).orElseThrow(), parts[1], parts[2], form.save(source))
                    .orElseThrow(() -> new AssertionError("no match: " + example));

            assertEquals(
                    new String(form.save(expected), form.charset), new String(change.result(), form.charset), example);
            assertEquals(isSkipped, !change.skipped().isEmpty(), example);
        }
    }
}
