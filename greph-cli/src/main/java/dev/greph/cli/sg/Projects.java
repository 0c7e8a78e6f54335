package dev.greph.cli.sg;

import dev.greph.Greph;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.code.CodeQuery;
import dev.greph.code.RuleProject;
import dev.greph.code.RuleSet;
import dev.greph.files.OsStrings;
import dev.greph.text.PatternException;
import dev.greph.text.TextQuery;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds the project that a command runs in, and chooses among its rules. */
final class Projects {
    private Projects() {}

    static Optional<RuleProject> find(SgArgs args, Invocation invocation) {
        Optional<Path> config = args.config == null
                ? RuleProject.findConfig(invocation.workingDirectory())
                : Optional.of(invocation.workingDirectory().resolve(OsStrings.toPath(args.config)));
        try {
            return config.isEmpty() ? Optional.empty() : Optional.of(RuleProject.load(config.get()));
        } catch (IOException e) {
            throw SgException.cannotRead(config.orElseThrow(), e);
        }
    }

    static RuleProject require(SgArgs args, Invocation invocation) {
        return find(args, invocation)
                .orElseThrow(() -> new SgException(
                        SgException.NOT_FOUND, "there is no sgconfig.yml here or above; 'sg new project' makes one"));
    }

    /** Returns a project's rules, or those that {@code --filter} selects. */
    static RuleSet rules(RuleProject project, SgArgs args) {
        RuleSet rules;
        try {
            rules = project.rules();
        } catch (IOException e) {
            throw SgException.cannotRead(project.ruleFolders(), e);
        }
        List<CodeQuery> chosen = rules.queries().stream()
                .filter(rule -> isSelected(rule.id(), args))
                .toList();
        if (args.filter != null && chosen.isEmpty()) {
            throw new SgException(SgException.NOT_FOUND, "Rule not found: " + args.filter);
        }
        return rules.withQueries(chosen);
    }

    static boolean isSelected(String id, SgArgs args) {
        try {
            return args.filter == null
                    || !Greph.searchText(TextQuery.regex(args.filter), id).isEmpty();
        } catch (PatternException e) {
            throw new UsageException("invalid value '" + args.filter + "' for '--filter <REGEX>': " + e.reason());
        }
    }
}
