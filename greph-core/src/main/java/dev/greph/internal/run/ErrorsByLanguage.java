package dev.greph.internal.run;

import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Trait;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Why a pattern or a template was not valid in each of some languages. It is thread-safe. */
public final class ErrorsByLanguage {
    private final Map<SourceLanguage, QueryException> reasons =
            new TreeMap<>((one, other) -> one.toString().compareToIgnoreCase(other.toString()));

    /** Notes an error that came up in the files of a language. */
    public synchronized void add(SourceLanguage language, QueryException reason) {
        reasons.putIfAbsent(language, reason);
    }

    public synchronized Map<SourceLanguage, QueryException> all() {
        return new LinkedHashMap<>(reasons);
    }

    /** Returns the error in the language that the user most likely meant. */
    public synchronized Optional<QueryException> mostRelevant() {
        return reasons.entrySet().stream()
                .min(Comparator.comparing(
                        entry -> LanguageFacts.of(entry.getKey()).has(Trait.INCIDENTAL)))
                .map(Map.Entry::getValue);
    }
}
