package dev.greph.spark;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the job settles before it starts Spark. */
class MainTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-o out a.jar | give one of",
                "-e a -p b --lang java -o out a.jar | give one of",
                "-p f() -o out a.jar | --lang",
                "-p f() --lang cobol -o out a.jar | unknown language: cobol",
                "-e ( -o out a.jar | unclosed",
                "-e a -o out | no source",
                "-e a a.jar | --output",
                "-e a -o out --sources absent.txt | absent.txt: No such file or directory",
                "--rules absent.yml -o out a.jar | absent.yml: No such file or directory",
                "--frobnicate | --frobnicate"
            })
    void namesWhatIsWrongWithACommandLine(String arguments, String cause) {
        var printed = new ByteArrayOutputStream();
        var stream = new PrintStream(printed, true, UTF_8);

        int status = SparkMain.run(arguments.split(" "), stream, stream);

        String message = printed.toString(UTF_8);
        assertEquals(2, status);
        assertTrue(message.startsWith("greph-spark: ") && message.contains(cause), message);
        assertTrue(!message.contains("Exception"), message);
    }

    @Test
    void readsAListOfSourcesAsEditorsSaveIt(@TempDir Path directory) throws IOException {
        var options = new JobOptions();
        options.sourceList = Files.writeString(directory.resolve("list"), "\uFEFFa.jar\r\n\r\nb c.jar");
        assertEquals(List.of("a.jar", "b c.jar"), options.listedSources());

        Files.writeString(options.sourceList, "a.jar\n", UTF_16);
        var refusal = assertThrows(IllegalArgumentException.class, options::listedSources);
        assertTrue(refusal.getMessage().endsWith("it is not in UTF-8"));
    }
}
