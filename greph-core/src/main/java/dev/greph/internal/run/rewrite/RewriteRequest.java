package dev.greph.internal.run.rewrite;

import dev.greph.code.QueryException;
import dev.greph.internal.code.edit.TextTemplate;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A search, and what to put in the place of its matches. With neither a template nor a replacer, that is each rule's fix.
 *
 * @param template the template for matches of text. The template for a code pattern is that pattern's fix.
 * @param forced whether every replacement is spliced in as it is, with no check
 */
public record RewriteRequest(
        Request search, @Nullable String template, @Nullable Function<Hit, String> replacer, boolean forced)
        implements Serializable {
    public RewriteRequest {
        search.requireMatches();
        if (search.scope().archives() || search.decompresses()) {
            throw new IllegalStateException("archives and compressed files cannot be rewritten");
        }
    }

    /** Returns the rewrite by a template, or throws if that names something that the pattern lacks. */
    public static RewriteRequest withTemplate(Request search, String template) {
        Query query = search.query();
        if (query.pattern() != null) {
            List<String> bound = Metavariable.namesIn(query.pattern().text(), '$', true);
            for (Template.Slot slot :
                    new Template(template, '$', query.pattern().dialect()).slots) {
                if (!bound.contains(slot.name())) {
                    throw new QueryException("the pattern has no metavariable $" + slot.name());
                }
            }
            return withFixes(search.withQuery(query.withPattern(query.pattern().withFix(template))));
        } else if (query.text() == null) {
            throw new IllegalStateException("a template needs a text or code pattern; rules bring fixes of their own");
        }
        TextTemplate.check(template, query.text().compiled.matcher());
        return new RewriteRequest(search, template, null, false);
    }

    public static RewriteRequest withFixes(Request search) {
        RuleSet rules = search.query().rules();
        if (rules == null) {
            throw new IllegalStateException("only rules and code patterns have fixes");
        }
        rules.list().forEach(TemplateCheck::requireBoundVariables);
        return new RewriteRequest(search, null, null, false);
    }

    public static RewriteRequest withReplacer(Request search, Function<Hit, String> replacer) {
        return new RewriteRequest(search, null, replacer, false);
    }

    public RewriteRequest asForced() {
        return new RewriteRequest(search, template, replacer, true);
    }

    @Override
    public String toString() {
        return "rewrite of " + search;
    }
}
