package dev.greph.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** The jar that is submitted must neither meet Spark's libraries nor depend on them. */
class JobJarIT {
    private static final String JAR = System.getProperty("greph.spark.jar");
    private static final Pattern RELOCATED_PACKAGE = Pattern.compile("dev/greph/spark/shaded/[a-z0-9/]+/(?=[A-Z])");

    @Test
    void putsNoClassWhereOneOfSparksCouldHideIt() throws IOException {
        try (var jar = new ZipFile(JAR)) {
            assertEquals(
                    List.of(),
                    jar.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.endsWith(".class") && !name.matches("(dev/greph|org/treesitter)/.*"))
                            .toList());
        }
    }

    @Test
    void holdsEveryRelocatedPackageThatItsClassesName() throws IOException {
        Set<String> named = new TreeSet<>();
        try (var jar = new ZipFile(JAR)) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class")) {
                    String bytes = new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1);
                    RELOCATED_PACKAGE.matcher(bytes).results().forEach(found -> named.add(found.group()));
                }
            }
            assertTrue(named.contains("dev/greph/spark/shaded/commons/compress/archivers/tar/"));
            assertEquals(
                    List.of(),
                    named.stream().filter(name -> jar.getEntry(name) == null).toList());
        }
    }
}
