package dev.greph.cli.command.sg.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SarifFormatTest {
    @ParameterizedTest
    @CsvSource({
        "src/A$1.java,src/A$1.java",
        "a b.java,a%20b.java",
        "c:d#e?f%.js,c%3Ad%23e%3Ff%25.js",
        "/é/[id].ts,/%C3%A9/%5Bid%5D.ts"
    })
    void writesAPathAsAUri(String path, String uri) {
        assertEquals(uri, SarifFormat.uriOf(path));
        assertEquals(path, URI.create(uri).getPath());
        assertNull(URI.create(uri).getScheme());
    }
}
