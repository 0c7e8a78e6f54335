package dev.greph.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HadoopPathsTest {
    private static final Configuration HADOOP = new Configuration();

    @TempDir
    static Path directory;

    @BeforeAll
    static void writeFiles() throws IOException {
        for (String name : List.of("a/g:a:1.jar", "a/x.jar", "a/[x].jar", "b:c/100%#.jar", "top.jar")) {
            Files.createDirectories(directory.resolve(name).getParent());
            Files.createFile(directory.resolve(name));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a/*.jar | a/[x].jar a/g:a:1.jar a/x.jar",
                "a/g:* | a/g:a:1.jar",
                "*/1* | b:c/100%#.jar",
                "b:c/* | b:c/100%#.jar",
                "*/x.jar | a/x.jar",
                "*/top* | */top*",
                "{a/x,top}.jar | a/x.jar top.jar",
                "a/../t?p.jar | top.jar",
                "a/[x].jar | a/[x].jar",
                "a/[x | a/[x",
                "absent/* | absent/*"
            })
    void expandsAGlobWhateverTheNamesHold(String glob, String names) throws IOException {
        for (String prefix : List.of(directory + "/", "file:" + directory + "/")) {
            assertEquals(
                    Stream.of(names.split(" ")).map(name -> prefix + name).toList(),
                    HadoopPaths.expand(prefix + glob, HADOOP));
        }
    }

    @ParameterizedTest
    @CsvSource({"g:a:1.jar, file:/w/g:a:1.jar", "05:00/a, file:/w/05:00/a", "hdfs://host:1/a:b, hdfs://host:1/a:b"})
    void tellsAColonInANameFromThatOfAScheme(String name, String expected) {
        var workingDirectory = new org.apache.hadoop.fs.Path("file:/w");

        assertEquals(expected, new org.apache.hadoop.fs.Path(workingDirectory, HadoopPaths.of(name)).toString());
    }
}
