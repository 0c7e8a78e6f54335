package dev.greph;

import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.lenient.ParsedTemplate;
import dev.greph.internal.code.pattern.Fragments;
import dev.greph.internal.code.tree.Grammar;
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
    private final Map<Rule, Optional<QueryException>> verdicts = new ConcurrentHashMap<>();
    private final Refusals met = new Refusals();
    private final Refusals missed = new Refusals();

    TemplateCheck(boolean checksSyntax) {
        this.checksSyntax = checksSyntax;
    }

    static void requireBoundVariables(Rule rule) {
        if (rule.id().isEmpty() && !rule.unboundVariables().isEmpty()) {
            throw new QueryException("the pattern has no metavariable $"
                    + rule.unboundVariables().iterator().next());
        }
    }

    /** Returns why a pattern's template is of no use, if it is not. The fixes of YAML rules are not checked. */
    Optional<QueryException> faultOf(Rule rule) {
        return verdicts.computeIfAbsent(rule, key -> {
            try {
                requireBoundVariables(rule);
                if (checksSyntax
                        && rule.sourceLanguage() instanceof Language
                        && rule.id().isEmpty()
                        && rule.hasFix()) {
                    String template = rule.compiled().fixes.get(0).template().source;
                    if (!isReadable(rule, template)) {
                        Fragments.require(rule.language(), "template", template);
                    }
                }
                return Optional.empty();
            } catch (QueryException e) {
                return Optional.of(e);
            }
        });
    }

    /** In Greph's dialect a template, like a pattern, may stop before a body. */
    private static boolean isReadable(Rule rule, String template) {
        return rule.compiled().dialect == Dialect.GREPH
                && new ParsedTemplate(Grammar.of(rule.language()), template).hasReading();
    }

    /** Notes that the run has come to a file of a language, which these rules are for. */
    void meet(SourceLanguage host, List<Rule> rules) {
        rules.forEach(rule -> faultOf(rule).ifPresent(fault -> met.add(host, fault)));
    }

    /** Whether a match can be rewritten. If not, it is remembered as missed. */
    boolean admits(Match match) {
        Optional<QueryException> fault = faultOf(match.rule());
        fault.ifPresent(reason -> missed.add(match.rule().sourceLanguage(), reason));
        return fault.isEmpty();
    }

    /** Ends a run that has found nothing to change, by throwing if the template is to blame. */
    void requireUsable() {
        boolean isValidSomewhere = verdicts.values().stream().anyMatch(Optional::isEmpty);
        Optional<QueryException> fault =
                missed.mostTelling().or(() -> isValidSomewhere ? Optional.empty() : met.mostTelling());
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
