package dev.greph.internal.files.walk;

import dev.greph.files.FileProblem;
import dev.greph.files.FileProblem.Kind;
import dev.greph.files.Scope.IgnoreSource;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.glob.GlobList;
import dev.greph.internal.files.glob.GlobRule;
import dev.greph.internal.files.io.Boundary;
import dev.greph.text.PatternException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds and reads ignore files for one walk. As in ripgrep, one that cannot be read counts as empty. */
final class IgnoreFiles {
    /** The Linux error number for an invalid byte sequence. */
    private static final int EILSEQ = 84;

    private final WalkSpec spec;
    private volatile @Nullable GlobList global;

    IgnoreFiles(WalkSpec spec) {
        this.spec = spec;
    }

    /**
     * Adds a file's rules to a list, and reports those that are malformed. A file outside the boundary is obeyed too,
     * since it may list secrets that lie inside. Its malformed rules are not reported, because the message would reveal
     * its content.
     */
    void read(Path file, String shownAs, Kind kind, List<GlobRule> rules, Consumer<FileProblem> problems) {
        try {
            if (Files.isRegularFile(file)) {
                addRules(OsStrings.decode(contentOf(file)), shownAs, kind, rules, problems);
            }
        } catch (IOException outsideOrUnreadable) {
            addRules(textOf(file), shownAs, kind, rules, problem -> {});
        }
    }

    private void addRules(
            String text, String shownAs, Kind kind, List<GlobRule> rules, Consumer<FileProblem> problems) {
        int number = 0;
        for (int start = text.startsWith("\uFEFF") ? 1 : 0, end; start < text.length(); start = end + 1) {
            end = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start);
            String line = text.substring(start, end > start && text.charAt(end - 1) == '\r' ? end - 1 : end);
            number++;
            if (!OsStrings.isUtf8(line)) {
                problems.accept(new FileProblem(kind, shownAs, "stream did not contain valid UTF-8", EILSEQ, number));
                return;
            }
            try {
                GlobRule rule = GlobRule.ofLine(line, spec.scope.caselessIgnoreRules(), true);
                if (rule != null) {
                    rules.add(rule);
                }
            } catch (PatternException e) {
                problems.accept(new FileProblem(kind, shownAs, e.reason(), 0, number));
            }
        }
    }

    /** Reads a file even if it is outside the boundary, so its text must never appear in a message. */
    private static String textOf(Path file) {
        try {
            return Files.isRegularFile(file) ? OsStrings.decode(Files.readAllBytes(file)) : "";
        } catch (IOException e) {
            return "";
        }
    }

    private byte[] contentOf(Path file) throws IOException {
        return spec.boundary == null ? Files.readAllBytes(file) : Boundary.readAllBytes(file, spec.boundary);
    }

    /** Returns the rules of the files that the caller named. */
    GlobList extra(Consumer<FileProblem> problems) {
        List<GlobRule> rules = new ArrayList<>();
        for (String name : spec.scope.extraIgnoreFiles()) {
            try {
                byte[] content = contentOf(spec.workingDirectory.resolve(OsStrings.toPath(name)));
                addRules(OsStrings.decode(content), name, Kind.IGNORE_RULE, rules, problems);
            } catch (IOException e) {
                problems.accept(FileProblem.of(Kind.IGNORE_RULE, OsStrings.encode(name), e));
            }
        }
        return new GlobList(rules);
    }

    /**
     * Returns a repository's {@code info/exclude}, which a linked worktree shares with the main one. As in ripgrep, a
     * relative path in the worktree's {@code .git} file starts from the working directory, and not from that file.
     */
    Path excludeFile(Path directory) {
        Path git = directory.resolve(".git");
        // ripgrep looks into a .git that is a file only when it requires a repository.
        String pointer = spec.scope.requiresGit() ? firstLineOf(git) : "";
        if (pointer.startsWith("gitdir: ")) {
            Path own = resolve(pointer.substring("gitdir: ".length()));
            String common = firstLineOf(own.resolve("commondir"));
            if (!common.isEmpty()) {
                git = common.startsWith(".") ? own.resolve(OsStrings.toPath(common)) : resolve(common);
            }
        }
        return git.resolve("info/exclude");
    }

    /** Returns a file's first line, or nothing if that could not be a path. */
    private static String firstLineOf(Path file) {
        String text = textOf(file);
        int end = text.indexOf('\n');
        String line = end < 0 ? text : text.substring(0, text.startsWith("\r", end - 1) ? end - 1 : end);
        return line.indexOf('\0') < 0 ? line : "";
    }

    /** Returns the rules of git's {@code core.excludesFile}, which are read on first use. */
    GlobList global() {
        GlobList known = global;
        if (known == null) {
            List<GlobRule> rules = new ArrayList<>();
            if (spec.scope.ignoreSources().contains(IgnoreSource.GIT_GLOBAL)) {
                read(globalFile(), "", Kind.IGNORE_RULE, rules, problem -> {});
            }
            known = new GlobList(rules);
            global = known;
        }
        return known;
    }

    private Path globalFile() {
        Map<String, String> environment = Objects.requireNonNullElseGet(spec.environment, System::getenv);
        String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
        String configHome = environment.getOrDefault("XDG_CONFIG_HOME", "");
        String gitHome = (configHome.isEmpty() ? home + "/.config" : configHome) + "/git/";
        String system = environment.getOrDefault("GIT_CONFIG_SYSTEM", "");
        for (String config : List.of(
                environment.getOrDefault("GIT_CONFIG_GLOBAL", ""),
                home + "/.gitconfig",
                gitHome + "config",
                system.isEmpty() ? "/etc/gitconfig" : system)) {
            String named = excludesFileIn(textOf(resolve(config)));
            if (named != null && named.indexOf('\0') < 0) {
                return resolve(named.replace("~", home));
            }
        }
        return resolve(gitHome + "ignore");
    }

    private Path resolve(String name) {
        return spec.workingDirectory.resolve(OsStrings.toPath(name));
    }

    /**
     * Finds the setting as ripgrep does, which does not parse the configuration. It uses the first line, in any
     * section, that has the key followed by one word, which may be quoted.
     */
    private static @Nullable String excludesFileIn(String config) {
        // Most configurations lack the key, and then no regex engine need load.
        if (!config.toLowerCase(Locale.ROOT).contains("excludesfile")) {
            return null;
        }
        Matcher setting = Pattern.compile(
                        "(?imd)^[^\\S\\n]*+excludesfile\\s*+=\\s*+\"?\\s*+(\\S+?)(?:\\s*+\")?[^\\S\\n]*+$")
                .matcher(config);
        return setting.find() && OsStrings.isUtf8(setting.group(1)) ? setting.group(1) : null;
    }
}
