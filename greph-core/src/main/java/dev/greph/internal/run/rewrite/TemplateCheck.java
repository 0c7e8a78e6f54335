package dev.greph.internal.run.rewrite;

import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.lenient.Readings;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.FixMistakes;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.run.ErrorsByLanguage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells, for one run of a rewrite, in which languages a pattern's template makes sense. Matches in the others are left
 * alone, which is an error if it leaves nothing to rewrite. It is thread-safe.
 */
final class TemplateCheck {
    private final boolean checksSyntax;
    private final Map<CompiledRule, Optional<QueryException>> verdicts = new ConcurrentHashMap<>();
    private final ErrorsByLanguage met = new ErrorsByLanguage();
    private final ErrorsByLanguage missed = new ErrorsByLanguage();

    TemplateCheck(boolean checksSyntax) {
        this.checksSyntax = checksSyntax;
    }

    static void requireBoundVariables(CompiledRule rule) {
        if (rule.id.isEmpty() && !rule.unboundInFixes().isEmpty()) {
            throw new QueryException("the pattern has no metavariable $"
                    + rule.unboundInFixes().iterator().next());
        }
    }

    /** Returns why a template is of no use, if it is not. The syntax of a YAML rule's fix was checked when that was read. */
    Optional<QueryException> faultOf(CompiledRule rule) {
        return verdicts.computeIfAbsent(rule, key -> {
            try {
                requireBoundVariables(rule);
                Optional<String> mistake = checksSyntax ? FixMistakes.firstIn(rule) : Optional.empty();
                if (checksSyntax && !rule.mistakes.isEmpty()) {
                    throw new QueryException(rule.mistakes.get(0));
                } else if (mistake.isPresent()) {
                    throw new QueryException(
                            (rule.id.isEmpty() ? "the template" : "the fix of " + rule) + " has " + mistake.get());
                } else if (checksSyntax && rule.id.isEmpty() && rule.hasFix()) {
                    Readings.requireCode(
                            Grammar.of(rule.language), rule.fixes.get(0).template().source, true);
                }
                return Optional.empty();
            } catch (QueryException e) {
                return Optional.of(e);
            }
        });
    }

    /** Notes that the run has come to a file of a language, which these rules are for. */
    void meet(SourceLanguage host, List<CompiledRule> rules) {
        rules.forEach(rule -> faultOf(rule).ifPresent(fault -> met.add(host, fault)));
    }

    /** Whether a match can be rewritten. If not, it is remembered as missed. */
    boolean admits(FoundMatch match) {
        Optional<QueryException> fault = faultOf(match.rule);
        fault.ifPresent(reason -> missed.add(match.rule.language, reason));
        return fault.isEmpty();
    }

    /** Ends a run that has found nothing to change, by throwing if the template is to blame. */
    void requireUsable() {
        boolean isValidSomewhere = verdicts.values().stream().anyMatch(Optional::isEmpty);
        Optional<QueryException> fault =
                missed.mostRelevant().or(() -> isValidSomewhere ? Optional.empty() : met.mostRelevant());
        if (fault.isPresent()) {
            throw fault.get();
        }
    }

    List<String> warnings() {
        return missed.all().entrySet().stream()
                .map(entry -> "the matches in " + entry.getKey() + " were left alone: "
                        + entry.getValue().getMessage())
                .toList();
    }
}
