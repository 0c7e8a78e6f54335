package dev.greph.internal.run;

import dev.greph.code.Region;
import dev.greph.internal.code.condition.TypeCondition;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What narrows a query's matches.
 *
 * @param required the patterns that the match's line must have
 * @param forbidden the patterns that it must not have
 * @param perFile whether those two look at the whole file, and not at the line
 * @param inside the regions in one of which a match must lie; empty for any
 */
public record Conditions(
        List<TextTerm> required,
        List<TextTerm> forbidden,
        boolean perFile,
        Set<Region> inside,
        Set<Region> outside,
        List<TypeCondition> types,
        List<Predicate<Hit>> filters)
        implements Serializable {
    public static final Conditions NONE =
            new Conditions(List.of(), List.of(), false, Set.of(), Set.of(), List.of(), List.of());

    private static <T> List<T> plus(Collection<T> first, Collection<T> more) {
        List<T> all = new ArrayList<>(first);
        all.addAll(more);
        return List.copyOf(all);
    }

    public Conditions requiring(TextTerm term) {
        return new Conditions(plus(required, List.of(term)), forbidden, perFile, inside, outside, types, filters);
    }

    public Conditions forbidding(TextTerm term) {
        return new Conditions(required, plus(forbidden, List.of(term)), perFile, inside, outside, types, filters);
    }

    public Conditions judgedPerFile() {
        return new Conditions(required, forbidden, true, inside, outside, types, filters);
    }

    public Conditions withRegions(Collection<Region> moreInside, Collection<Region> moreOutside) {
        return new Conditions(
                required,
                forbidden,
                perFile,
                Set.copyOf(plus(inside, moreInside)),
                Set.copyOf(plus(outside, moreOutside)),
                types,
                filters);
    }

    Conditions withType(TypeCondition condition) {
        return new Conditions(required, forbidden, perFile, inside, outside, plus(types, List.of(condition)), filters);
    }

    public Conditions withFilter(Predicate<Hit> filter) {
        return new Conditions(required, forbidden, perFile, inside, outside, types, plus(filters, List.of(filter)));
    }

    Conditions withoutFilters() {
        return new Conditions(required, forbidden, perFile, inside, outside, types, List.of());
    }

    /** Returns each of the conditions alone. */
    public List<Conditions> oneByOne() {
        List<Conditions> each = new ArrayList<>();
        Conditions none = perFile ? NONE.judgedPerFile() : NONE;
        types.forEach(condition -> each.add(NONE.withType(condition)));
        required.forEach(term -> each.add(none.requiring(term)));
        forbidden.forEach(term -> each.add(none.forbidding(term)));
        if (hasRegions()) {
            each.add(NONE.withRegions(inside, outside));
        }
        filters.forEach(filter -> each.add(NONE.withFilter(filter)));
        return each;
    }

    public boolean hasRegions() {
        return !inside.isEmpty() || !outside.isEmpty();
    }

    /** Returns the regions in which a match may lie. */
    Set<Region> wantedRegions() {
        Set<Region> wanted = inside.isEmpty() ? EnumSet.allOf(Region.class) : EnumSet.copyOf(inside);
        wanted.removeAll(outside);
        return wanted;
    }

    boolean isEmpty() {
        return required.isEmpty() && forbidden.isEmpty() && !hasRegions() && types.isEmpty() && filters.isEmpty();
    }

    @Override
    public String toString() {
        var words = new StringBuilder();
        required.forEach(term -> words.append(" and ").append(term));
        forbidden.forEach(term -> words.append(" and not ").append(term));
        types.forEach(condition -> words.append(" where ").append(condition));
        return words
                + (perFile ? " per file" : "")
                + (inside.isEmpty() ? "" : " in " + EnumSet.copyOf(inside))
                + (outside.isEmpty() ? "" : " not in " + EnumSet.copyOf(outside))
                + (filters.isEmpty() ? "" : ", filtered");
    }
}
