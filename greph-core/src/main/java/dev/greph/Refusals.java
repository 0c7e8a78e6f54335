package dev.greph;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Why a pattern or a template made no sense in each of some languages. It is thread-safe. */
final class Refusals {
    /** Files of these lie in every tree, so a user is least likely to have meant them. */
    private static final Set<SourceLanguage> INCIDENTAL =
            Set.of(Language.BASH, Language.CSS, Language.HTML, Language.JSON, Language.YAML);

    private final Map<SourceLanguage, QueryException> reasons =
            new TreeMap<>(Comparator.comparing(SourceLanguage::toString, String.CASE_INSENSITIVE_ORDER));

    /** Notes a refusal that came up in the files of a language. */
    synchronized void add(SourceLanguage language, QueryException reason) {
        reasons.putIfAbsent(language, reason);
    }

    synchronized Map<SourceLanguage, QueryException> all() {
        return new LinkedHashMap<>(reasons);
    }

    /** Returns the refusal in the language that the user most likely meant. */
    synchronized Optional<QueryException> mostTelling() {
        return reasons.entrySet().stream()
                .min(Comparator.comparing(entry -> INCIDENTAL.contains(entry.getKey())))
                .map(Map.Entry::getValue);
    }
}
