package dev.greph.cli.sg;

import dev.greph.Project;
import dev.greph.Rule;
import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.code.Dialect;
import dev.greph.files.OsStrings;
import dev.greph.text.PatternException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds the project that a command runs in, and chooses among its rules. */
final class Projects {
    private Projects() {}

    static Optional<Project> find(SgArgs args, Invocation invocation) {
        Optional<Path> config = args.config == null
                ? Project.findConfig(invocation.workingDirectory())
                : Optional.of(invocation.workingDirectory().resolve(OsStrings.toPath(args.config)));
        try {
            return config.isEmpty() ? Optional.empty() : Optional.of(Project.load(config.get()));
        } catch (IOException e) {
            throw SgException.cannotRead(config.orElseThrow(), e);
        }
    }

    static Project require(SgArgs args, Invocation invocation) {
        return find(args, invocation)
                .orElseThrow(() -> new SgException(
                        SgException.NOT_FOUND, "there is no sgconfig.yml here or above; 'sg new project' makes one"));
    }

    /** Returns a project's rules, or those that {@code --filter} selects. */
    static Rules rules(Project project, SgArgs args) {
        Rules rules;
        try {
            rules = project.rules(Dialect.AST_GREP);
        } catch (IOException e) {
            throw SgException.cannotRead(project.ruleFolders(), e);
        }
        List<Rule> chosen = rules.list().stream()
                .filter(rule -> isSelected(rule.id(), args))
                .toList();
        if (args.filter != null && chosen.isEmpty()) {
            throw new SgException(SgException.NOT_FOUND, "Rule not found: " + args.filter);
        }
        return rules.withRules(chosen);
    }

    static boolean isSelected(String id, SgArgs args) {
        try {
            return args.filter == null
                    || !Search.text(args.filter).over(id).list().isEmpty();
        } catch (PatternException e) {
            throw new UsageException("invalid value '" + args.filter + "' for '--filter <REGEX>': " + e.reason());
        }
    }
}
