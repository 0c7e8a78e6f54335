package dev.greph.internal.code.rule;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.code.Severity;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.glob.Glob;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The rules that a user has asked for. The commands, the Maven plugin and the library all choose rules through this.
 *
 * @param names files, directories, an {@code sgconfig.yml}, or {@code builtin:NAME}. With none, it is the project around the
 *     base directory, or outside any project the default catalogue.
 * @param base the directory that relative names start from
 * @param only globs for the ids of the rules to keep; empty for all
 * @param skipped globs for the ids of the rules to leave out
 */
public record RuleSources(List<String> names, Path base, Dialect dialect, List<String> only, List<String> skipped) {
    public static RuleSources of(List<String> names, Path base, Dialect dialect) {
        return new RuleSources(names, base, dialect, List.of(), List.of());
    }

    private List<Path> paths() {
        return names.stream()
                .filter(name -> !name.startsWith(Catalogue.PREFIX))
                .map(name -> base.getFileSystem().equals(FileSystems.getDefault())
                        ? base.resolve(OsStrings.toPath(name))
                        : base.resolve(name))
                .toList();
    }

    /** Returns the configuration file that the rules come from, if they come from one. */
    public Optional<Path> config() {
        List<Path> configs = paths().stream().filter(ProjectConfig::isConfig).toList();
        if (configs.size() > 1) {
            throw new QueryException("the rules of only one sgconfig.yml can run at a time");
        }
        return names.isEmpty() ? ProjectConfig.find(base) : configs.stream().findFirst();
    }

    /** Compiles the rules, or throws {@link QueryException} at the first that is malformed. */
    public RuleSet load(List<CustomLanguage> languages) throws IOException {
        return load(languages, fault -> {
            throw fault;
        });
    }

    /** Compiles the rules. Each malformed one goes to a handler, and is left out. */
    public RuleSet load(List<CustomLanguage> languages, Consumer<QueryException> faults) throws IOException {
        Path config = config().orElse(null);
        ProjectConfig project = config == null ? ProjectConfig.of(languages) : ProjectConfig.load(config, languages);
        List<String> builtIn = names.isEmpty() && config == null
                ? List.of(Catalogue.DEFAULT)
                : names.stream()
                        .filter(name -> name.startsWith(Catalogue.PREFIX))
                        .toList();
        RuleFiles files = RuleFiles.read(
                project.settings(),
                paths().stream().filter(path -> !ProjectConfig.isConfig(path)).toList(),
                builtIn,
                dialect);
        List<CompiledRule> all = files.compile(faults);
        List<CompiledRule> chosen = new ArrayList<>(all);
        if (!only.isEmpty()) {
            chosen.retainAll(matching(only, all));
        }
        chosen.removeAll(matching(skipped, all));
        // A suppression comment may be for a rule that is not run now,
        // so it is reported as unused only if all of a project's rules run.
        boolean runsWholeProject = config != null && chosen.size() == all.size();
        return RuleSet.empty(project)
                .withRules(chosen)
                .withSuppressions(runsWholeProject ? Severity.HINT : Severity.OFF, Severity.OFF);
    }

    private static List<CompiledRule> matching(List<String> globs, List<CompiledRule> rules) {
        List<CompiledRule> matched = new ArrayList<>();
        for (String text : globs) {
            Glob glob = Glob.parse(text);
            if (!matched.addAll(rules.stream()
                    .filter(rule -> rule.id.equals(text) || glob.matches(rule.id))
                    .toList())) {
                throw new QueryException("no rule has the id `" + text + "`");
            }
        }
        return matched;
    }
}
