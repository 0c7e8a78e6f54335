package dev.greph.cli.serve.lsp;

import dev.greph.files.FileProblem;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.run.StopSignal;
import dev.greph.internal.source.Source;
import dev.greph.rewrite.Edit;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs rules for the language server. One implementation behaves like ast-grep, and the other like {@code greph
 * --check}.
 */
public interface Analyzer {
    /** A way to fix a match. */
    record TitledFix(String title, List<Edit> edits) {}

    /** Returns the value for the {@code source} field of diagnostics. */
    String name();

    /** Reloads the rules. Each malformed rule is reported to the handler and left out. It throws if no rule is usable. */
    RuleSet load(Consumer<String> faults);

    /** Whether the rules are meant for a file in a project's directory. Both paths are real. */
    boolean covers(Path project, Path file);

    /** Returns the matches to report, and passes whatever could not be decided to a handler. */
    List<FoundMatch> matches(RuleSet rules, Source source, StopSignal stop, Consumer<FileProblem> problems);

    /** Returns the fixes of one match, the preferred one first. */
    List<TitledFix> fixes(RuleSet rules, Source source, FoundMatch match);

    /** Returns the edits that fix as many as possible of a source's matches. */
    List<Edit> fixAll(RuleSet rules, Source source, List<FoundMatch> matches);

    /** Returns the title of one of a rule's fixes. */
    default String titleOf(CompiledRule rule, int index) {
        return rule.fixTitle(index).orElse("Fix `" + rule.id + "` with " + name());
    }
}
