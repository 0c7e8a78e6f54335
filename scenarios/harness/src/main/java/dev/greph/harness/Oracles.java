package dev.greph.harness;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the real tools. Each candidate is identified by its {@code --version}, since our commands and the system's
 * set-group {@code sg} have the same names.
 */
public final class Oracles {
    public static final List<String> TOOLS = List.of("rg", "grep", "sg");
    public static final String ADVICE = "run bin/install-oracles, or put the real tools on PATH";

    private static final Map<String, String> VERSION_STARTS =
            Map.of("rg", "ripgrep ", "grep", "grep (GNU grep) ", "sg", "ast-grep ");

    private final Map<String, Oracle> found = new HashMap<>();

    /** A real tool, and the first line of its {@code --version}. */
    public record Oracle(Path program, String version) {}

    /** Looks in these directories, in order. */
    Oracles(List<String> directories) {
        for (String tool : TOOLS) {
            for (String directory : directories) {
                // ast-grep also installs an `sg`, but never without its own name.
                Path program = Path.of(directory, tool.equals("sg") ? "ast-grep" : tool)
                        .toAbsolutePath();
                if (!found.containsKey(tool) && Files.isExecutable(program) && !isLauncher(program)) {
                    String version =
                            output(program, "--version").lines().findFirst().orElse("");
                    if (version.startsWith(VERSION_STARTS.getOrDefault(tool, "")) && !version.contains("greph")) {
                        found.put(tool, new Oracle(program, version));
                    }
                }
            }
        }
    }

    /** Looks where {@code bin/install-oracles} puts them, and then on {@code PATH}. */
    public static Oracles installed() {
        Map<String, String> environment = System.getenv();
        String cache = environment.getOrDefault("XDG_CACHE_HOME", environment.getOrDefault("HOME", "") + "/.cache");
        String home = environment.getOrDefault("GREPH_ORACLES", cache + "/greph/oracles");
        return new Oracles(ScenarioCheck.joined(
                List.of(home + "/bin"),
                List.of(environment.getOrDefault("PATH", "").split(File.pathSeparator))));
    }

    /** Detects our own launcher scripts without running them, since even asking one for its version could start a build. */
    private static boolean isLauncher(Path program) {
        try {
            return program.toRealPath().endsWith("greph-launcher");
        } catch (IOException e) {
            return true;
        }
    }

    static String output(Path program, String... arguments) {
        try {
            Process process = new ProcessBuilder(ScenarioCheck.joined(List.of(program.toString()), List.of(arguments)))
                    .redirectErrorStream(true)
                    .start();
            process.getOutputStream().close();
            return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            return "";
        }
    }

    public Optional<Oracle> find(String tool) {
        return Optional.ofNullable(found.get(tool));
    }

    public Oracle require(String tool) {
        return find(tool)
                .orElseThrow(() -> new IllegalArgumentException("the real " + tool + " is not installed; " + ADVICE));
    }
}
