package dev.greph.cli.server;

import dev.greph.cli.invocation.StreamKind;
import dev.greph.files.OsStrings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a client writes into a slot's request file: fields that each end in NUL. */
record Request(
        long pid,
        String command,
        String streams,
        Path workingDirectory,
        Map<String, String> environment,
        List<String> arguments) {
    /** A client passes these, and no command reads any other except to hand it to a program that it starts. */
    static final String VARIABLES =
            "HOME TERM NO_COLOR LC_ALL LC_CTYPE LANG LOCPATH POSIXLY_CORRECT GREP_COLOR GREP_COLORS "
                    + "RIPGREP_CONFIG_PATH WSL_DISTRO_NAME XDG_CONFIG_HOME XDG_CACHE_HOME GIT_CONFIG_GLOBAL GIT_CONFIG_SYSTEM SHELL "
                    + "GREPH_NO_INDEX GREPH_INDEX_DIR";

    /** Paths that mean something else in another process. */
    private static final List<String> OWN_PATHS = List.of("/dev/", "/proc/");

    /** Reads the fields: process id, command, stream kinds, folder, variables, an empty field, and the arguments. */
    static Request parse(byte[] content) throws IOException {
        List<String> fields = List.of(OsStrings.decode(content).split("\0", -1));
        int gap = fields.indexOf("");
        Map<String, String> environment = new HashMap<>();
        for (String variable : fields.subList(4, gap)) {
            environment.put(
                    variable.substring(0, variable.indexOf('=')), variable.substring(variable.indexOf('=') + 1));
        }
        return new Request(
                Long.parseLong(fields.get(0)),
                fields.get(1),
                fields.get(2),
                OsStrings.toPath(fields.get(3)).toRealPath(),
                environment,
                fields.subList(gap + 1, fields.size() - 1));
    }

    StreamKind kindOf(int descriptor) {
        return StreamKind.of(streams.charAt(descriptor));
    }

    /** Whether only a process of the client's own can run this faithfully. It errs towards yes. */
    boolean needsOwnProcess() {
        // A build takes more memory than a server should keep.
        if (command.equals("greph-index") && arguments.indexOf("search") != 0) {
            return true;
        }
        List<String> words = new ArrayList<>(arguments);
        words.add(workingDirectory + "/");
        String config = environment.getOrDefault("RIPGREP_CONFIG_PATH", "");
        if (command.equals("rg") && !config.isEmpty()) {
            words.add(config);
            words.addAll(linesOf(workingDirectory.resolve(OsStrings.toPath(config))));
        }
        boolean structural = command.equals("sg") || command.equals("ast-grep");
        for (String word : words) {
            boolean ownPath = !word.equals("/dev/null") && OWN_PATHS.stream().anyMatch(word::contains);
            boolean startsPrograms =
                    word.equals("--pre") || word.startsWith("--pre=") || word.startsWith("--hostname-bin");
            // New files get the client's umask, and a review needs its terminal.
            boolean createsOrAsks = word.equals("--interactive")
                    || (structural && (word.equals("new") || word.equals("test") || word.matches("-[a-zA-Z]*i.*")));
            if (ownPath || startsPrograms || createsOrAsks) {
                return true;
            }
        }
        // grep leaves a file on its standard input at an exact place, and checks whether its output is also its input.
        return (kindOf(0) == StreamKind.FILE && command.equals("grep"))
                || (kindOf(1) == StreamKind.FILE && !Files.isDirectory(Path.of("/proc/self/fd")));
    }

    private static List<String> linesOf(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? OsStrings.decode(Files.readAllBytes(file))
                            .lines()
                            .map(String::strip)
                            .toList()
                    : List.of();
        } catch (IOException e) {
            return List.of();
        }
    }
}
