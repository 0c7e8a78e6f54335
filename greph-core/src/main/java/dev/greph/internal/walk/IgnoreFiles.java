package dev.greph.internal.walk;

import dev.greph.files.FileProblem;
import dev.greph.files.FileProblem.Kind;
import dev.greph.files.OsStrings;
import dev.greph.files.Scope.IgnoreSource;
import dev.greph.internal.glob.GlobList;
import dev.greph.internal.glob.GlobRule;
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
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.Config;
import org.jspecify.annotations.Nullable;

/** Finds and reads ignore files for one walk. As in ripgrep, one that cannot be read counts as empty. */
final class IgnoreFiles {
    private final WalkSpec spec;
    private volatile @Nullable GlobList global;

    IgnoreFiles(WalkSpec spec) {
        this.spec = spec;
    }

    /** Adds a file's rules to a list, and reports those that are malformed. */
    void read(Path file, String shownAs, Kind kind, List<GlobRule> rules, Consumer<FileProblem> problems) {
        addRules(textOf(file), shownAs, kind, rules, problems);
    }

    private void addRules(
            String text, String shownAs, Kind kind, List<GlobRule> rules, Consumer<FileProblem> problems) {
        int number = 0;
        for (int start = text.startsWith("\uFEFF") ? 1 : 0, end; start < text.length(); start = end + 1) {
            end = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start);
            String line = text.substring(start, end > start && text.charAt(end - 1) == '\r' ? end - 1 : end);
            number++;
            if (!OsStrings.isUtf8(line)) {
                problems.accept(new FileProblem(kind, shownAs, "stream did not contain valid UTF-8", 0, number));
                return;
            }
            try {
                GlobRule rule = GlobRule.ofLine(line, spec.ignoreRulesIgnoreCase, true);
                if (rule != null) {
                    rules.add(rule);
                }
            } catch (PatternException e) {
                problems.accept(new FileProblem(kind, shownAs, e.reason(), 0, number));
            }
        }
    }

    private static String textOf(Path file) {
        try {
            return Files.isRegularFile(file) ? OsStrings.decode(Files.readAllBytes(file)) : "";
        } catch (IOException e) {
            return "";
        }
    }

    /** Returns the rules of the files that the caller named. */
    GlobList extra(Consumer<FileProblem> problems) {
        List<GlobRule> rules = new ArrayList<>();
        for (String name : spec.extraIgnoreFiles) {
            try {
                byte[] content = Files.readAllBytes(spec.workingDirectory.resolve(OsStrings.toPath(name)));
                addRules(OsStrings.decode(content), name, Kind.IGNORE_RULE, rules, problems);
            } catch (IOException e) {
                problems.accept(FileProblem.of(Kind.IGNORE_RULE, OsStrings.encode(name), e));
            }
        }
        return new GlobList(rules);
    }

    /** Returns a repository's {@code info/exclude}, which a linked worktree shares with the main one. */
    static Path excludeFile(Path folder) {
        Path git = folder.resolve(".git");
        String pointer = textOf(git).strip();
        if (pointer.startsWith("gitdir: ") && pointer.indexOf('\0') < 0) {
            Path own = folder.resolve(OsStrings.toPath(pointer.substring("gitdir: ".length())));
            String common = textOf(own.resolve("commondir")).strip();
            git = common.isEmpty() || common.indexOf('\0') >= 0 ? git : own.resolve(OsStrings.toPath(common));
        }
        return git.resolve("info/exclude");
    }

    /** Returns the rules of git's {@code core.excludesFile}, which are read on first use. */
    GlobList global() {
        GlobList known = global;
        if (known == null) {
            List<GlobRule> rules = new ArrayList<>();
            if (spec.ignoreSources.contains(IgnoreSource.GIT_GLOBAL)) {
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

    private static @Nullable String excludesFileIn(String text) {
        return text.toLowerCase(Locale.ROOT).contains("excludesfile") ? GitConfig.excludesFile(text) : null;
    }

    /** A class of its own, so that jgit loads only for a config that has the key. */
    private static final class GitConfig {
        static @Nullable String excludesFile(String text) {
            var config = new Config();
            try {
                config.fromText(text.startsWith("\uFEFF") ? text.substring(1) : text);
            } catch (ConfigInvalidException e) {
                return null;
            }
            return config.getString("core", null, "excludesfile");
        }
    }
}
