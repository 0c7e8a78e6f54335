package dev.greph.internal.lang.java.lombok;

import dev.greph.internal.files.io.Boundary;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The settings in the {@code lombok.config} files of a directory and those above it. The nearest file wins. */
final class LombokConfig {
    private static final Pattern SETTING = Pattern.compile("([\\w.]+)\\s*([-+]?=)\\s*(.*)");

    /** The values by key. Keys are in lower case, since Lombok ignores their case. */
    private final Map<String, List<String>> values = new HashMap<>();

    static LombokConfig of(@Nullable Path directory, @Nullable Boundary boundary) {
        List<String> lines = new ArrayList<>();
        for (Path at = directory; at != null; at = at.getParent()) {
            List<String> own = linesOf(at.resolve("lombok.config"), boundary, new HashSet<>());
            lines.addAll(0, own);
            if (own.stream().anyMatch(line -> line.matches("(?i)config\\.stopBubbling\\s*=\\s*true"))) {
                break;
            }
        }
        var config = new LombokConfig();
        lines.forEach(config::apply);
        return config;
    }

    /** Returns the lines of a file, with those of each file that it imports in the place of the import. */
    private static List<String> linesOf(Path file, @Nullable Boundary boundary, Set<Path> seen) {
        List<String> lines = new ArrayList<>();
        try {
            if (Files.isRegularFile(file) && seen.add(file.toRealPath())) {
                String text = new String(Boundary.readAllBytes(file, boundary), StandardCharsets.UTF_8);
                for (String line : text.lines().map(String::strip).toList()) {
                    lines.addAll(
                            line.startsWith("import ")
                                    ? linesOf(file.resolveSibling(line.split("\\s+", 2)[1]), boundary, seen)
                                    : List.of(line));
                }
            }
        } catch (IOException | IllegalArgumentException unreadable) {
            // The defaults apply. Members that the file would have renamed are then reported as unresolved.
        }
        return lines;
    }

    private void apply(String line) {
        Matcher setting = SETTING.matcher(line);
        if (line.startsWith("clear ")) {
            values.remove(line.split("\\s+", 2)[1].toLowerCase(Locale.ROOT));
        } else if (setting.matches()) {
            List<String> list =
                    values.computeIfAbsent(setting.group(1).toLowerCase(Locale.ROOT), key -> new ArrayList<>());
            list.remove(setting.group(3));
            if (!setting.group(2).equals("-=")) {
                list.add(setting.group(3));
            }
        }
    }

    /** Returns the items of a list. The key is given without its prefix {@code lombok.}. */
    List<String> list(String key) {
        return values.getOrDefault("lombok." + key.toLowerCase(Locale.ROOT), List.of());
    }

    String text(String key, String otherwise) {
        List<String> list = list(key);
        return list.isEmpty() ? otherwise : list.get(list.size() - 1);
    }

    boolean isOn(String key) {
        return text(key, "false").equalsIgnoreCase("true");
    }
}
