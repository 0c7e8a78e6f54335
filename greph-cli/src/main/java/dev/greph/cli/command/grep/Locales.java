package dev.greph.cli.command.grep;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Tells whether the caller's locale is UTF-8. In any other, grep takes each byte as a character. */
final class Locales {
    private static final Path INSTALLED = Path.of("/usr/lib/locale");

    private Locales() {}

    static boolean isUtf8(Map<String, String> environment) {
        for (String variable : List.of("LC_ALL", "LC_CTYPE", "LANG")) {
            String name = environment.getOrDefault(variable, "");
            if (!name.isEmpty()) {
                String codeset =
                        name.substring(name.indexOf('.') + 1).replace("-", "").toLowerCase(Locale.ROOT);
                return codeset.startsWith("utf8") && mayBeInstalled(name, environment);
            }
        }
        return false;
    }

    /** The C library falls back to the C locale if the one named is missing, as it often is in containers. */
    private static boolean mayBeInstalled(String name, Map<String, String> environment) {
        String language = name.substring(0, Math.max(0, name.indexOf('.')));
        return language.equals("C")
                || environment.containsKey("LOCPATH")
                || !Files.isDirectory(INSTALLED)
                || Files.exists(INSTALLED.resolve("locale-archive"))
                || Files.exists(INSTALLED.resolve(language + ".utf8"))
                || Files.exists(INSTALLED.resolve(language + ".UTF-8"));
    }
}
