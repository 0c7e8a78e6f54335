package dev.greph.internal.text.regions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.code.Region;
import dev.greph.code.SourceText;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DelimiterScannerTest {
    /** In each text, K stands in code, C in a comment and S in a string. */
    static Stream<List<String>> examples() {
        return Stream.of(
                List.of("pom.xml", "<!-- C\n'C -->\n<K K=\"S>S\" K='S'>K's \"K\" <![CDATA[ <!-- S ]]> K</K>"),
                List.of("a.properties", "# C\n  ! C \\\nK=K's # K \\\n  # K\nK=\\\\\n#C"),
                List.of("build.gradle", "K 'S//S' // C's\n/* C\nC */ K \"S${ K { 'S' } K }S\\\"S\" K"),
                List.of(
                        "a.groovy",
                        "#! C\nK = K / K / K\nK =~ /S'S\\/S/; K = '''S\n'S''' + \"\"\"S\nS\"\"\" K $/S/S/$ K"),
                List.of("Jenkinsfile", "K 'S\nK"),
                List.of("V1.SQL", "K 'S''S\\' K -- C's\n\"K'K\" /* C */ `K--K` K"),
                List.of("a.toml", "K = \"S#\\\"S\" # C\nK = 'S\\' # C\nK = \"\"\"S\n# S\"\"\"\nK = '''\nS'''"),
                List.of("Dockerfile.dev", "# C\nK \"S # S\" K#K \\\n  # C\n  K"),
                List.of("Makefile", "K = K # C's\nK:\n\tK $$#K 'S # S' K"),
                List.of("a.lua", "K -- C's\n--[==[ C ]]\nC ]==] K [[S\n-- S]] K 'S--S' K"),
                List.of(
                        "a.vue",
                        "<K K=\"S\">K's // K<!-- C --></K>\n<script K=\"S\">K < K // C\n`S${K}S` /* C */</script>"
                                + "K'<style>K(K://K) /* C */ 'S'</style>K"),
                List.of("notes.txt", "K # K 'K'"));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void tellsCommentsAndStringsWithEitherLineEnd(List<String> example) {
        for (String lineEnd : List.of("\n", "\r\n")) {
            String text = example.get(1).replace("\n", lineEnd);
            RegionMap map =
                    DelimiterScanner.scan(new SourceText(example.get(0), text.getBytes(StandardCharsets.UTF_8)));
            for (int at = 0; at < text.length(); at++) {
                int role = "KCS".indexOf(text.charAt(at));
                if (role >= 0 && !text.startsWith("[CDATA", at - 1)) {
                    assertEquals(Region.values()[role], map.regionAt(at), text.substring(0, at + 1));
                }
            }
        }
    }

    /** What follows a place cannot change its region, apart from the rest of a delimiter that starts there. */
    @Test
    void aPrefixHasTheRegionsOfTheWhole() {
        var random = new Random(18);
        List<String> pieces =
                List.of("x", " ", "\n", "'", "\"", "\\", "/", "*", "-", "#", "${", "}", "<", ">", "<!--", "=");
        int longestDelimiter = 9;
        for (int round = 0; round < 3000; round++) {
            String name = List.of("a.xml", "a.properties", "a.groovy", "a.sql", "a.toml")
                    .get(round % 5);
            byte[] text = random.ints(40, 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining())
                    .getBytes(StandardCharsets.UTF_8);
            int cut = random.nextInt(text.length);
            RegionMap whole = DelimiterScanner.scan(new SourceText(name, text));
            RegionMap prefix = DelimiterScanner.scan(new SourceText(name, Arrays.copyOf(text, cut)));
            for (int at = 0; at < cut - longestDelimiter; at++) {
                assertEquals(whole.regionAt(at), prefix.regionAt(at), "round " + round);
            }
        }
    }
}
