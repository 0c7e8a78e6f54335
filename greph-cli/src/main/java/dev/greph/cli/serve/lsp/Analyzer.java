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

/** Gives rules their meaning for the language server: ast-grep's, or that of a check. */
public interface Analyzer {
    /** A way to fix a match. */
    record Fix(String title, List<Edit> edits) {}

    /** Returns what diagnostics name as their source. */
    String name();

    /** Reads the rules again. It tells a handler of each rule that it leaves out, and throws if it can use none. */
    RuleSet load(Consumer<String> faults);

    /** Whether the rules are meant for a file in a project's directory. Both paths are real. */
    boolean covers(Path project, Path file);

    /** Returns the matches to report, and tells a handler of what could not be decided. */
    List<FoundMatch> matches(RuleSet rules, Source source, StopSignal stop, Consumer<FileProblem> problems);

    /** Returns the fixes of one match, the preferred one first. */
    List<Fix> fixes(RuleSet rules, Source source, FoundMatch match);

    /** Returns the edits that fix as many as possible of a source's matches. */
    List<Edit> fixAll(RuleSet rules, Source source, List<FoundMatch> matches);

    /** Returns the title of one of a rule's fixes. */
    default String titleOf(CompiledRule rule, int index) {
        return rule.fixTitle(index).orElse("Fix `" + rule.id + "` with " + name());
    }
}
