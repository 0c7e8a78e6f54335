package dev.greph;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Why a pattern or a template made no sense in each of some languages. It is thread-safe. */
final class Refusals {
    /** Files of these lie in every tree, so a user is least likely to have meant them. */
    private static final Set<Language> INCIDENTAL =
            EnumSet.of(Language.BASH, Language.CSS, Language.HTML, Language.JSON, Language.YAML);

    private final Map<Language, QueryException> reasons = new EnumMap<>(Language.class);

    /** Notes a refusal that came up in the files of a language. */
    synchronized void add(Language language, QueryException reason) {
        reasons.putIfAbsent(language, reason);
    }

    synchronized Map<Language, QueryException> all() {
        return new EnumMap<>(reasons);
    }

    /** Returns the refusal in the language that the user most likely meant. */
    synchronized Optional<QueryException> mostTelling() {
        return reasons.entrySet().stream()
                .min(Comparator.comparing(entry -> INCIDENTAL.contains(entry.getKey())))
                .map(Map.Entry::getValue);
    }
}
