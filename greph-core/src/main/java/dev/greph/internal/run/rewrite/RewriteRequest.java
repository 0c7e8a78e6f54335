package dev.greph.internal.run.rewrite;

import dev.greph.code.QueryException;
import dev.greph.internal.code.edit.TextTemplate;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.lang.java.symbols.SymbolSearch;
import dev.greph.internal.run.Conditions;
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
 * @param newName for a search for the uses of a symbol, what to rename it to
 * @param verified whether the compiler must find no new error in the changed files
 * @param forced whether every replacement is spliced in as it is, with no check
 */
public record RewriteRequest(
        Request search,
        @Nullable String template,
        @Nullable Function<Hit, String> replacer,
        @Nullable String newName,
        boolean forced,
        boolean verified)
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
                    throw new QueryException("the pattern has no metavariable $" + slot.name() + "; write \\$"
                            + slot.name() + " for that text");
                }
            }
            return withFixes(search.withQuery(query.withPattern(query.pattern().withFix(template))));
        } else if (query.text() == null) {
            throw new IllegalStateException("a template needs a text or code pattern; rules bring fixes of their own");
        }
        TextTemplate.check(template, query.text().compiled.matcher());
        return new RewriteRequest(search, template, null, null, false, false);
    }

    public static RewriteRequest withFixes(Request search) {
        RuleSet rules = search.query().rules();
        if (rules == null) {
            throw new IllegalStateException("only rules and code patterns have fixes");
        }
        rules.list().forEach(TemplateCheck::requireBoundVariables);
        return new RewriteRequest(search, null, null, null, false, false);
    }

    public static RewriteRequest withReplacer(Request search, Function<Hit, String> replacer) {
        if (search.query().symbol() != null) {
            throw new IllegalStateException("a symbol can only be renamed");
        }
        return new RewriteRequest(search, null, replacer, null, false, false);
    }

    public RewriteRequest asForced() {
        return new RewriteRequest(search, template, replacer, newName, true, verified);
    }

    public RewriteRequest asVerified() {
        return new RewriteRequest(search, template, replacer, newName, forced, true);
    }

    public static RewriteRequest renaming(Request search, String newName) {
        SymbolSearch symbol = search.query().symbol();
        if (symbol == null || symbol.relation() != SymbolSearch.Relation.USES) {
            throw new IllegalStateException("a rename needs a search for the uses of a symbol");
        } else if (!search.query().conditions().equals(Conditions.NONE)
                || search.limit() != Long.MAX_VALUE
                || search.changedSince() != null
                || search.sources() != null) {
            throw new IllegalStateException("a rename takes in the whole project, and cannot be narrowed");
        }
        return new RewriteRequest(search, null, null, newName, false, false);
    }

    /** Whether every change is planned and checked before the first is handed over, and either all are made or none. */
    public boolean isAllOrNothing() {
        return newName != null || verified;
    }

    @Override
    public String toString() {
        return "rewrite of " + search;
    }
}
