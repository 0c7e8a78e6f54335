package dev.greph.internal.run;

import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.pattern.CompiledPattern;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.tree.Surroundings;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** All that one run has learnt so far. The run's stages fill it in one after another, and its threads share it. */
final class RunContext implements AutoCloseable {
    private static final int MAX_NAMES = 20;

    /** What git has changed, if only that is wanted. */
    @Nullable
    ChangeFilter changes;

    /** Whether files are read as they were in the commit that {@link #changes} compares with, and not as they are now. */
    boolean readsBase;

    /** What the rules found in that commit, if the request compares matches. */
    @Nullable
    BaseMatches baseMatches;

    /** The compiler's answers, once it has been asked. */
    @Nullable
    TypeFilter types;

    /** Knows the files around the searched ones, if the query has patterns. */
    Surroundings.@Nullable Finder surroundings;

    /** The files with matches whose comments and strings could not be told from their code. */
    final Set<String> withUnknownRegions = ConcurrentHashMap.newKeySet();
    /** The compiler's answer to a search for a symbol. */
    @Nullable
    SymbolStage symbols;

    private final Set<SourceLanguage> languagesMet = ConcurrentHashMap.newKeySet();

    /** Returns the rules for the files of a language, and notes that the run has met such a file. */
    List<CompiledRule> rulesFor(RuleSet rules, SourceLanguage language) {
        if (!languagesMet.contains(language)) {
            languagesMet.add(language);
        }
        return rules.forFilesOf(language).rules();
    }

    /** Throws if a pattern without a language was valid in none of the languages that the run has met. */
    void requireValidSomewhere(RuleSet rules) {
        var errors = new ErrorsByLanguage();
        for (SourceLanguage language : languagesMet) {
            RuleSet.ForLanguage compiled = rules.forFilesOf(language);
            for (CompiledRule rule : compiled.rules()) {
                if (!(rule.matcher instanceof CompiledPattern pattern && pattern.looksLikeBrokenCode())) {
                    return;
                }
            }
            if (compiled.error() != null) {
                errors.add(language, compiled.error());
            }
        }
        QueryException error = errors.mostRelevant().orElse(null);
        if (error != null) {
            throw new NoValidLanguage(error);
        }
    }

    /** Returns a warning that names the files of {@link #withUnknownRegions}. */
    String unknownRegionsWarning() {
        List<String> names = withUnknownRegions.stream().sorted().toList();
        int shown = Math.min(names.size(), MAX_NAMES);
        return "comments and strings are unknown in these files, so all their text counts as code: "
                + String.join(", ", names.subList(0, shown))
                + (shown < names.size() ? " and " + (names.size() - shown) + " more" : "");
    }

    @Override
    public void close() {
        if (surroundings != null) {
            surroundings.close();
        }
        if (changes != null) {
            changes.close();
        }
    }
}
