import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * Copies the native libraries of the grammars on the class path into one jar for them all, and into one jar for each.
 * The entries are copied still compressed, since compressing them again would take many seconds of every build.
 */
public final class GrammarPacker {
    private static final Pattern GRAMMAR_JAR = Pattern.compile("tree-sitter-([a-z-]+)-\\d.*\\.jar");
    private static final String MODULE = "dev.greph.grammars";

    /** A fixed time makes the build reproducible. */
    private static final LocalDateTime WRITTEN = LocalDateTime.of(2026, 1, 1, 0, 0);

    private GrammarPacker() {}

    /** Takes the jar for all grammars, beside which the others go, and the licence notice. */
    public static void main(String[] arguments) throws IOException {
        Path all = Path.of(arguments[0]);
        String notice = Files.readString(Path.of(arguments[1]));
        Map<String, Path> grammars = new TreeMap<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            Matcher name = GRAMMAR_JAR.matcher(new File(entry).getName());
            if (name.matches()) {
                grammars.put(name.group(1).replace("-", ""), Path.of(entry));
            }
        }
        pack(all, MODULE, notice, List.copyOf(grammars.values()));
        for (String language : grammars.keySet()) {
            pack(
                    all.resolveSibling(language + ".jar"),
                    MODULE + "." + language,
                    notice,
                    List.of(grammars.get(language)));
        }
    }

    private static void pack(Path target, String module, String notice, List<Path> jars) throws IOException {
        try (var out = new ZipArchiveOutputStream(target)) {
            write(out, "META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nAutomatic-Module-Name: " + module + "\n");
            write(out, "META-INF/NOTICE.txt", notice);
            for (Path jar : jars) {
                try (ZipFile in = ZipFile.builder().setPath(jar).get()) {
                    for (ZipArchiveEntry entry : Collections.list(in.getEntries())) {
                        if (entry.getName().startsWith("lib/") && !entry.isDirectory()) {
                            out.addRawArchiveEntry(entry, in.getRawInputStream(entry));
                        }
                    }
                }
            }
        }
    }

    private static void write(ZipArchiveOutputStream out, String name, String text) throws IOException {
        var entry = new ZipArchiveEntry(name);
        entry.setTime(WRITTEN.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
        out.putArchiveEntry(entry);
        out.write(text.getBytes(StandardCharsets.UTF_8));
        out.closeArchiveEntry();
    }
}
