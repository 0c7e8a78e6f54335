package dev.greph;

import dev.greph.code.CodePattern;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.Region;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.lang.java.types.TypeCondition;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a search looks for: text, a code pattern or rules, and the conditions that narrow their matches. */
@SuppressWarnings("serial") // The collections are serialisable copies.
final class Query implements Serializable {
    private static final long serialVersionUID = 1;

    static final Query NOTHING = new Query();

    // These change only in a copy that has not been returned yet.
    @Nullable
    TextTerm text;

    @Nullable
    Rules rules;

    /** The pattern that the rules were made from, if they were. */
    @Nullable
    CodePattern pattern;

    /** The language of a root whose name tells none. */
    @Nullable
    Language language;

    List<TextTerm> required = List.of();
    List<TextTerm> forbidden = List.of();
    boolean perFile;
    Set<Region> inside = Set.of();
    Set<Region> outside = Set.of();
    List<MatchFilter> filters = List.of();
    List<TypeCondition> typeConditions = List.of();

    /** The ref whose merge base with HEAD tells which lines have changed, if only those are wanted. */
    @Nullable
    String changedSince;

    /** It is set only in the copy that one run makes for itself. */
    transient @Nullable ChangeFilter changes;

    private Query() {}

    static Query of(TextTerm text) {
        var query = new Query();
        query.text = text;
        return query;
    }

    static Query of(Rules rules) {
        var query = new Query();
        query.rules = rules;
        return query;
    }

    static Query of(CodePattern pattern) {
        return NOTHING.withPattern(pattern);
    }

    private Query copy() {
        var copy = new Query();
        copy.text = text;
        copy.rules = rules;
        copy.pattern = pattern;
        copy.language = language;
        copy.required = required;
        copy.forbidden = forbidden;
        copy.perFile = perFile;
        copy.changedSince = changedSince;
        copy.changes = changes;
        copy.inside = inside;
        copy.outside = outside;
        copy.filters = filters;
        copy.typeConditions = typeConditions;
        return copy;
    }

    private static <T> List<T> plus(Collection<T> first, Collection<T> more) {
        List<T> all = new ArrayList<>(first);
        all.addAll(more);
        return List.copyOf(all);
    }

    Query withPattern(CodePattern other) {
        Query copy = copy();
        copy.pattern = other;
        copy.rules = Rules.of(other);
        copy.language = other.language().orElse(null);
        return copy;
    }

    Query withLanguage(Language chosen) {
        Query copy = pattern == null ? copy() : withPattern(pattern.withLanguage(chosen));
        copy.language = chosen;
        return copy;
    }

    Query requiring(TextTerm term) {
        Query copy = copy();
        copy.required = plus(required, List.of(term));
        return copy;
    }

    Query forbidding(TextTerm term) {
        Query copy = copy();
        copy.forbidden = plus(forbidden, List.of(term));
        return copy;
    }

    Query since(String ref) {
        Query copy = copy();
        copy.changedSince = ref;
        return copy;
    }

    Query filteredBy(ChangeFilter filter) {
        Query copy = copy();
        copy.changes = filter;
        return copy;
    }

    Query judgedPerFile() {
        Query copy = copy();
        copy.perFile = true;
        return copy;
    }

    Query inside(List<Region> regions) {
        Query copy = copy();
        copy.inside = Set.copyOf(plus(inside, regions));
        return copy;
    }

    Query outside(List<Region> regions) {
        Query copy = copy();
        copy.outside = Set.copyOf(plus(outside, regions));
        return copy;
    }

    Query filtered(MatchFilter filter) {
        Query copy = copy();
        copy.filters = plus(filters, List.of(filter));
        return copy;
    }

    Query where(TypeCondition condition) {
        if (pattern == null) {
            throw new IllegalStateException("a condition on types needs a code pattern; a rule brings its own");
        } else if (new Template(pattern.text())
                        .slots.stream()
                                .noneMatch(slot -> !slot.isList() && slot.name().equals(condition.variable()))
                || condition.variable().startsWith("_")) {
            throw new QueryException(
                    "the pattern has no metavariable $" + condition.variable() + " that captures one node");
        }
        Query copy = language == null ? withLanguage(Language.JAVA) : copy();
        copy.typeConditions = plus(typeConditions, List.of(condition));
        return copy;
    }

    boolean hasTypeConditions() {
        if (!typeConditions.isEmpty() || rules == null) {
            return !typeConditions.isEmpty();
        }
        for (Rule rule : rules.list()) {
            if (!rule.compiled().typeConditions.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Returns a query for the matches that conditions on types will be held against. It calls no filter of the user's. */
    Query bySyntaxAlone() {
        Query copy = copy();
        copy.filters = List.of();
        if (typeConditions.isEmpty() && rules != null) {
            copy.rules = rules.withRules(rules.list().stream()
                    .filter(rule -> !rule.compiled().typeConditions.isEmpty())
                    .toList());
        }
        return copy;
    }

    boolean isNothing() {
        return text == null && rules == null;
    }

    boolean hasRegions() {
        return !inside.isEmpty() || !outside.isEmpty();
    }

    /** Whether a line can be judged by the text pattern alone, so that a file of any size can be streamed. */
    boolean isPlainText() {
        return text != null
                && required.isEmpty()
                && forbidden.isEmpty()
                && filters.isEmpty()
                && !hasRegions()
                && changedSince == null;
    }

    boolean spansLines() {
        return text != null && text.compiled.spansLines;
    }

    List<String> warnings() {
        return text == null ? List.of() : text.compiled.warnings;
    }

    /** Returns the language of a source. Only a root falls back on the query's own. */
    @Nullable
    SourceLanguage languageOf(String name, boolean root) {
        SourceLanguage named = rules == null
                ? Language.ofFile(name).orElse(null)
                : rules.sourceLanguageOf(name).orElse(null);
        if (named == null && (rules == null || pattern != null)) {
            // Rules choose their files as ast-grep does, for which B.JAVA is not Java.
            named = Language.ofFile(name.toLowerCase(Locale.ROOT)).orElse(null);
        }
        return named == null && root ? language : named;
    }

    /** Returns the literals without which a file has no match. */
    Requirement requirement() {
        Requirement own = text != null ? text.requirement() : rules != null ? rules.requirement() : Requirement.NONE;
        if (required.isEmpty()) {
            return own;
        }
        List<Requirement> all = new ArrayList<>(List.of(own));
        required.forEach(term -> all.add(term.requirement()));
        return new Requirement.All(all);
    }

    private List<Object> parts() {
        return Arrays.asList(
                text,
                rules,
                language,
                required,
                forbidden,
                perFile,
                inside,
                outside,
                filters,
                typeConditions,
                changedSince);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Query that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        var words = new StringBuilder(text != null ? text.toString() : rules != null ? rules.toString() : "files");
        required.forEach(term -> words.append(" and ").append(term));
        forbidden.forEach(term -> words.append(" and not ").append(term));
        typeConditions.forEach(condition -> words.append(" where ").append(condition));
        return words
                + (perFile ? " per file" : "")
                + (changedSince == null ? "" : " changed since " + changedSince)
                + (inside.isEmpty() ? "" : " in " + EnumSet.copyOf(inside))
                + (outside.isEmpty() ? "" : " not in " + EnumSet.copyOf(outside))
                + (filters.isEmpty() ? "" : ", filtered");
    }
}
