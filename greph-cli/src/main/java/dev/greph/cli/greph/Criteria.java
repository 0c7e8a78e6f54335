package dev.greph.cli.greph;

import dev.greph.code.CodeQuery;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.Region;
import dev.greph.code.RuleSet;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.code.SyntaxNode;
import dev.greph.files.FileProblem;
import dev.greph.files.OsStrings;
import dev.greph.files.WalkEntry;
import dev.greph.index.IndexPlan;
import dev.greph.index.Indexes;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextMatcher;
import dev.greph.text.TextQuery;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a match must satisfy: the pattern, the other patterns of its line or file, and its region. */
final class Criteria {

    final GrephArgs args;
    final TextQuery query;
    private final List<TextQuery> required = new ArrayList<>();
    private final List<TextQuery> forbidden = new ArrayList<>();
    private final Map<Language, Optional<RuleSet>> byLanguage = new ConcurrentHashMap<>();
    private volatile @Nullable QueryException refusal;

    Criteria(GrephArgs args, TextQuery query) {
        this.args = args;
        this.query = query;
        args.required.forEach(pattern -> required.add(TextPatterns.compile(args, List.of(pattern))));
        args.forbidden.forEach(pattern -> forbidden.add(TextPatterns.compile(args, List.of(pattern))));
        if (args.language != null) {
            byLanguage.put(args.language, Optional.of(compile(args.language)));
        }
    }

    private RuleSet compile(Language language) {
        CodeQuery.Builder builder = CodeQuery.builder(language).pattern(Objects.requireNonNull(args.codePattern));
        return RuleSet.of((args.rewrite == null ? builder : builder.rewrite(args.rewrite)).build());
    }

    /** Returns the language of a source. One that the user has named has {@code --lang}'s if it tells no other. */
    Optional<Language> languageOf(String name, boolean named) {
        return Language.ofFile(name)
                .or(() -> Optional.ofNullable(named ? args.language : null))
                .filter(Language::isSupported);
    }

    /** Whether the user has named a source in which the code pattern cannot be looked for. */
    boolean lacksLanguage(String name, WalkEntry entry) {
        return entry.isExplicit()
                && args.codePattern != null
                && languageOf(name, true).isEmpty();
    }

    static FileProblem missingLanguage(String name) {
        String reason = Language.ofFile(name)
                .map(language -> language + " is not supported")
                .orElse("its language is unknown; name it with --lang");
        return FileProblem.of(OsStrings.encode(name), new IOException(reason));
    }

    /** Returns the code pattern for the files of a language, unless it is not for them. */
    Optional<RuleSet> rulesFor(Language language) {
        if (args.language != null) {
            return byLanguage
                    .getOrDefault(args.language, Optional.empty())
                    .filter(rules ->
                            language == args.language || language.guests().contains(args.language));
        }
        return byLanguage.computeIfAbsent(language, key -> {
            List<CodeQuery> queries = new ArrayList<>();
            for (Language each :
                    Stream.concat(Stream.of(key), key.guests().stream()).toList()) {
                try {
                    queries.addAll(compile(each).queries());
                } catch (QueryException e) {
                    refusal = e;
                }
            }
            return queries.isEmpty()
                    ? Optional.empty()
                    : Optional.of(RuleSet.of().withQueries(queries));
        });
    }

    /** Returns how to ask the indexes, or null if files without a match matter too, or are not what is searched. */
    @Nullable
    Function<Indexes, IndexPlan> planner() {
        boolean countsAll = args.accountsForEveryFile();
        if (args.archives || args.inverted || args.encoding != null) {
            return null;
        } else if (args.codePattern == null) {
            return indexes -> indexes.plan(query, SearchOptions.defaults().withFullSummaries(countsAll));
        }
        return indexes -> indexes.plan(
                args.language == null || countsAll
                        ? RuleSet.of()
                        : rulesFor(args.language).orElseThrow());
    }

    /** Throws if the pattern was tried, and made sense in no language. */
    void checkPatternWasUsable() {
        if (refusal != null && byLanguage.values().stream().allMatch(Optional::isEmpty)) {
            throw refusal;
        }
    }

    /** The tests for one thread, and the tree of the source at hand, which is parsed only if one of them needs it. */
    final class Judge {
        private final List<TextMatcher> requiredMatchers =
                required.stream().map(TextQuery::matcher).toList();
        private final List<TextMatcher> forbiddenMatchers =
                forbidden.stream().map(TextQuery::matcher).toList();
        private SourceText source = SourceText.of("");
        private @Nullable Language language;
        private @Nullable SyntaxNode root;
        private final Map<Span, Optional<SyntaxNode>> guests = new HashMap<>();
        private int judgedLine;
        private boolean lineVerdict;

        /** Starts on a source, and returns whether it may have any match. */
        boolean begin(SourceText source, @Nullable Language language) {
            this.source = source;
            this.language = language;
            root = null;
            guests.clear();
            judgedLine = -1;
            return !args.perFile || holdsIn(0, source.bytes().length);
        }

        /** Returns the node at an offset, unless the source has no grammar. */
        Optional<SyntaxNode> nodeAt(int offset) {
            if (root == null && language != null) {
                root = SyntaxNode.parse(source, language);
            }
            return Optional.ofNullable(root).map(tree -> withinGuest(tree.innermostAt(offset), offset));
        }

        private SyntaxNode withinGuest(SyntaxNode node, int offset) {
            return language != Language.HTML
                    ? node
                    : guests.computeIfAbsent(node.span(), span -> node.parseEmbedded())
                            .map(guest -> guest.innermostAt(offset))
                            .orElse(node);
        }

        boolean accepts(int offset) {
            if (!args.perFile && required.size() + forbidden.size() > 0) {
                int line = source.lineOf(offset);
                lineVerdict =
                        line == judgedLine ? lineVerdict : holdsIn(source.lineStart(line), source.lineStart(line + 1));
                judgedLine = line;
                if (!lineVerdict) {
                    return false;
                }
            }
            if (args.inside.isEmpty() && args.outside.isEmpty()) {
                return true;
            }
            Region region = nodeAt(offset).map(Region::of).orElse(Region.CODE);
            return (args.inside.isEmpty() || args.inside.contains(region)) && !args.outside.contains(region);
        }

        private boolean holdsIn(int from, int to) {
            Predicate<TextMatcher> matches = matcher -> matcher.findLine(source.bytes(), from, to) >= 0;
            return requiredMatchers.stream().allMatch(matches)
                    && forbiddenMatchers.stream().noneMatch(matches);
        }
    }
}
