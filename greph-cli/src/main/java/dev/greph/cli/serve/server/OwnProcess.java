package dev.greph.cli.serve.server;

import dev.greph.cli.invocation.StreamKind;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.TrustedProjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Tells which requests only a process of the client's own can run faithfully. It errs towards those. */
final class OwnProcess {
    private static final Path PROC = Path.of("/proc");
    private static final Path DESCRIPTORS = Path.of("/dev/fd");
    private static final Path DEVICES = Path.of("/dev");
    private static final Path NULL_DEVICE = Path.of("/dev/null");

    /** As many as Linux follows. */
    private static final int MAX_LINKS = 40;

    /** A path can be attached to the last of several short flags, as in {@code -nf/dev/stdin}. */
    private static final int MAX_CLUSTER = 8;

    private static final Pattern ASKS = Pattern.compile("-[a-zA-Z]*i.*");

    private static final Pattern NAMES_CONFIG = Pattern.compile("(?s)(-[a-zA-Z]*c|--config|.*sgconfig).*");

    private OwnProcess() {}

    static boolean isNeededBy(ClientRequest request) {
        String command = request.command();
        // The upkeep of indexes shows its progress, and may take longer than anybody should wait for the server to
        // stop.
        if (command.equals("greph-index") && request.arguments().indexOf("search") != 0) {
            return true;
        }
        // grep leaves a file on its standard input at an exact place, and checks whether its output is also its input.
        if ((request.kindOf(0) == StreamKind.FILE && command.equals("grep"))
                || (request.kindOf(1) == StreamKind.FILE && !ProcessInfo.IS_DETAILED)
                || request.kindOf(1) == StreamKind.OTHER
                || isPersonal(request.workingDirectory())) {
            return true;
        }
        List<String> words = new ArrayList<>(request.arguments());
        String config = request.variable("RIPGREP_CONFIG_PATH");
        if (command.equals("rg") && !config.isEmpty()) {
            words.add(config);
            words.addAll(linesOf(request.workingDirectory().resolve(OsStrings.toPath(config))));
        }
        boolean structural = command.equals("sg") || command.equals("ast-grep");
        if ((structural || command.equals("greph")) && mayLoadGrammars(request)) {
            return true;
        }
        for (String word : words) {
            if (startsPrograms(word)
                    || writesFiles(word, command)
                    || converses(word, structural)
                    || namesPersonalFile(word, request)) {
                return true;
            }
        }
        return false;
    }

    /** A project's grammar is native code, which could never be unloaded and would see every later search. */
    private static boolean mayLoadGrammars(ClientRequest request) {
        if (request.arguments().stream().anyMatch(word -> word.startsWith("--custom-languages"))) {
            return true;
        }
        var trusted = new TrustedProjects(request.environment());
        if (trusted.isSurelyEmpty()) {
            return false;
        } else if (request.arguments().stream()
                .anyMatch(word -> NAMES_CONFIG.matcher(word).matches())) {
            return true;
        }
        try {
            Path config = ProjectConfig.find(request.workingDirectory()).orElse(null);
            return config != null && trusted.contains(config.toRealPath());
        } catch (IOException e) {
            return true;
        }
    }

    /** Ctrl-C and Ctrl-Z reach only the client, and the server would go on writing after the prompt has come back. */
    private static boolean writesFiles(String word, String command) {
        return switch (command) {
            case "greph" -> word.equals("--write");
            case "sg", "ast-grep" -> word.equals("--update-all") || word.matches("-[a-zA-Z]*U.*");
            default -> false;
        };
    }

    private static boolean startsPrograms(String word) {
        return word.equals("--pre") || word.startsWith("--pre=") || word.startsWith("--hostname-bin");
    }

    /** A review needs its terminal, and a server for an editor should not depend on this one. */
    private static boolean converses(String word, boolean structural) {
        return word.equals("--interactive")
                || word.equals("--mcp")
                || word.equals("--lsp")
                || (structural
                        && (word.equals("new")
                                || word.equals("test")
                                || word.equals("lsp")
                                || word.equals("grammars")
                                || ASKS.matcher(word).matches()));
    }

    /** Any word may be a path, or end in one. */
    private static boolean namesPersonalFile(String word, ClientRequest request) {
        Path folder = request.workingDirectory();
        if (leadsToPersonalFile(folder, word)) {
            return true;
        } else if (word.startsWith("--")) {
            return word.contains("=") && leadsToPersonalFile(folder, word.substring(word.indexOf('=') + 1));
        }
        for (int from = 2; word.startsWith("-") && from < Math.min(word.length(), MAX_CLUSTER); from++) {
            if (leadsToPersonalFile(folder, word.substring(word.charAt(from) == '=' ? from + 1 : from))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isPersonal(Path real) {
        return real.startsWith(PROC) || real.startsWith(DESCRIPTORS) || real.equals(DEVICES);
    }

    /**
     * Whether a path, followed link by link, reaches what differs from process to process, or a FIFO or device, on which
     * a thread could wait for good. Its real path would not do, since that resolves {@code /proc/self} for the server.
     */
    private static boolean leadsToPersonalFile(Path folder, String word) {
        try {
            Deque<Path> names = new ArrayDeque<>();
            Path at = push(OsStrings.toPath(word), folder, names);
            int links = 0;
            while (!names.isEmpty() && links < MAX_LINKS) {
                Path next = at.resolve(names.pop()).normalize();
                if (next.startsWith(PROC) || next.startsWith(DESCRIPTORS)) {
                    return true;
                }
                BasicFileAttributes attributes =
                        Files.readAttributes(next, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                if (attributes.isSymbolicLink()) {
                    links++;
                    at = push(Files.readSymbolicLink(next), at, names);
                } else if (attributes.isOther()) {
                    return !next.equals(NULL_DEVICE);
                } else {
                    at = next;
                }
            }
            // A walk from the root would come to /proc.
            return at.equals(DEVICES) || at.getNameCount() == 0;
        } catch (IOException | InvalidPathException noSuchFile) {
            return false;
        }
    }

    /** Puts a path's names before those that are still to be followed, and returns the folder that they start from. */
    private static Path push(Path path, Path folder, Deque<Path> names) {
        for (int i = path.getNameCount() - 1; i >= 0; i--) {
            names.push(path.getName(i));
        }
        return Objects.requireNonNullElse(path.getRoot(), folder);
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
