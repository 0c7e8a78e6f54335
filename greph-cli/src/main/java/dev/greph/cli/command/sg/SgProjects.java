package dev.greph.cli.command.sg;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.rule.UserGrammars;
import dev.greph.text.PatternException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the project that a command runs in, and chooses among its rules. */
final class SgProjects {
    private SgProjects() {}

    static Optional<Path> configFile(SgArgs args, Invocation invocation) {
        return args.config == null
                ? ProjectConfig.find(invocation.workingDirectory())
                : Optional.of(invocation.resolve(args.config));
    }

    static Optional<ProjectConfig> find(SgArgs args, Invocation invocation) {
        Path config = configFile(args, invocation).orElse(null);
        if (config == null) {
            return Optional.empty();
        }
        try {
            args.projectLanguages = CustomLanguages.load(config, args, invocation);
            return Optional.of(
                    load(config, grammars(args, invocation).plusFetched(args.projectLanguages.keySet()), args));
        } catch (IOException e) {
            throw SgException.cannotRead(config, e);
        }
    }

    static UserGrammars grammars(SgArgs args, Invocation invocation) {
        String choice = args.customLanguages;
        return new UserGrammars(
                invocation.environment(), choice.isEmpty() ? null : choice.equals("allow") || choice.equals("trust"));
    }

    private static ProjectConfig load(Path config, List<CustomLanguage> languages, SgArgs args) throws IOException {
        try {
            return ProjectConfig.load(config, languages);
        } catch (QueryException e) {
            checkLanguage(ProjectConfig.of(languages), args, e);
            throw e.getCause() instanceof NoSuchElementException
                    ? new SgException(SgException.UNKNOWN_LANGUAGE, String.valueOf(e.getMessage()))
                    : e;
        }
    }

    /**
     * Rejects an unknown {@code --lang} when the project also has an error. ast-grep then reports the flag, with its
     * usage status.
     */
    static void checkLanguage(ProjectConfig usable, SgArgs args, QueryException fault) {
        String name = args.language;
        if (name != null && usable.language(name).isEmpty()) {
            throw new UsageException("invalid value '" + name + "' for '--lang <LANG>': " + fault.getMessage());
        }
    }

    /** Returns the enclosing project. Outside any project, it returns an empty one that has only the fetched grammars. */
    static ProjectConfig findOrNone(SgArgs args, Invocation invocation) {
        ProjectConfig project = find(args, invocation).orElse(null);
        return project != null ? project : grammars(args, invocation).withoutProject();
    }

    /** Returns the language that {@code --lang} names. This needs the project, which may declare custom languages. */
    static @Nullable SourceLanguage language(ProjectConfig project, SgArgs args) {
        String name = args.language;
        SourceLanguage language = name == null ? null : project.language(name).orElse(null);
        if (name != null && language == null) {
            throw new UsageException(
                    "invalid value '" + name + "' for '--lang <LANG>': " + name + " is not supported!");
        } else if (language != null && !language.isSupported()) {
            throw new SgException(SgException.CANNOT_PARSE, SgFiles.missingGrammar(language));
        }
        return language;
    }

    static ProjectConfig require(SgArgs args, Invocation invocation) {
        return find(args, invocation)
                .orElseThrow(() -> new SgException(
                        SgException.NOT_FOUND, "there is no sgconfig.yml here or above; 'sg new project' makes one"));
    }

    /** Returns a project's rules, or those that {@code --filter} selects. */
    static RuleSet rules(ProjectConfig project, SgArgs args) {
        RuleSet rules;
        try {
            rules = RuleSet.of(project, Dialect.AST_GREP);
        } catch (IOException e) {
            throw SgException.cannotRead(project.settings().ruleDirectories(), e);
        }
        List<CompiledRule> chosen =
                rules.list().stream().filter(rule -> isSelected(rule.id, args)).toList();
        if (args.filter != null && chosen.isEmpty()) {
            throw new SgException(SgException.NOT_FOUND, "Rule not found: " + args.filter);
        }
        return rules.withRules(chosen);
    }

    static boolean isSelected(String id, SgArgs args) {
        try {
            return args.filter == null || new NameFilter(args.filter).admits(id);
        } catch (PatternException e) {
            throw new UsageException("invalid value '" + args.filter + "' for '--filter <REGEX>': " + e.reason());
        }
    }
}
