package dev.greph.internal.run;

import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.RuleScanner;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.tree.Surroundings;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.internal.source.Source;
import dev.greph.internal.text.match.MatchCursor;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.internal.text.regions.RegionMap;
import dev.greph.internal.text.regions.RegionMatcher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds a query's matches in one source after another, and narrows them by its conditions. It belongs to one thread. */
final class MatchFinder {
    final TreeParser parser = new TreeParser();
    private final Query query;
    private final RunContext context;
    private final Conditions conditions;
    private final @Nullable TypeFilter types;
    private final @Nullable SymbolStage symbols;
    private final Path workingDirectory;
    private final @Nullable TextMatcher matcher;
    private final @Nullable GroupReader groups;
    private final List<TextMatcher> required = new ArrayList<>();
    private final List<TextMatcher> forbidden = new ArrayList<>();
    private final Map<SourceLanguage, RuleScanner> scanners = new HashMap<>();

    MatchFinder(Query query, RunContext context, Path workingDirectory) {
        this.query = query;
        this.context = context;
        types = context.types;
        symbols = context.symbols;
        this.workingDirectory = workingDirectory;
        conditions = query.conditions();
        matcher = query.text() == null ? null : query.text().compiled.matcher();
        groups = query.text() == null ? null : new GroupReader(query.text().compiled);
        for (TextTerm term : conditions.required()) {
            required.add(term.compiled.matcher());
        }
        for (TextTerm term : conditions.forbidden()) {
            forbidden.add(term.compiled.matcher());
        }
    }

    /** Returns the matches that meet every condition, and adds those whose types are unknown to a list. */
    List<Hit> find(Source source, List<TypeFilter.Undecided> undecided) {
        SourceText text = source.text();
        if (conditions.perFile() && !otherPatternsHold(text, 0, text.bytes().length)) {
            return List.of();
        }
        List<Hit> hits = candidates(source);
        if (!conditions.isEmpty()) {
            hits = withLineAndRegion(hits, text);
        }
        if (types != null) {
            hits = types.keep(source, hits, undecided);
        }
        for (Predicate<Hit> filter : conditions.filters()) {
            hits = hits.stream().filter(filter).toList();
        }
        return hits;
    }

    private List<Hit> candidates(Source source) {
        SourceLanguage language = source.language();
        RuleSet rules = query.rules();
        List<Hit> hits = new ArrayList<>();
        if (symbols != null) {
            hits.addAll(symbols.hitsIn(source));
        } else if (rules != null && language != null) {
            Surroundings around =
                    context.surroundings == null ? null : context.surroundings.around(language, source.file);
            if (around != null) {
                source.parsed.setSurroundings(around);
            }
            int[] starts = types == null ? null : types.candidateStartsIn(source);
            for (FoundMatch match : scannerFor(rules, language).scan(source.parsed, starts)) {
                hits.add(Hit.of(source, match));
            }
        } else if (matcher != null && groups != null) {
            RegionMatcher confined = conditions.hasRegions()
                    ? new RegionMatcher(matcher, conditions.wantedRegions(), () -> regionsOf(source))
                    : null;
            var cursor = new MatchCursor(
                    confined == null ? matcher : confined, source.text().bytes(), query.spansLines());
            while (cursor.next()) {
                var span = new Span(source.text(), matcher.start(), matcher.end());
                hits.add(new Hit(
                        source,
                        span,
                        null,
                        groups.new MatchGroups(confined == null ? cursor.place() : confined.place())));
            }
        }
        return hits;
    }

    private RegionMap regionsOf(Source source) {
        if (!source.hasRegions()) {
            context.withUnknownRegions.add(source.name());
        }
        return source.regions();
    }

    private RuleScanner scannerFor(RuleSet rules, SourceLanguage language) {
        return scanners.computeIfAbsent(language, host -> rules.scannerFor(host, workingDirectory));
    }

    boolean hasRulesFor(Source source) {
        SourceLanguage language = source.language();
        RuleSet rules = query.rules();
        return rules != null && language != null && scannerFor(rules, language).hasRulesFor(source.text(), language);
    }

    boolean needsUtf8(Source source) {
        SourceLanguage language = source.language();
        RuleSet rules = query.rules();
        return rules != null && language != null && scannerFor(rules, language).needsUtf8(source.text(), language);
    }

    private List<Hit> withLineAndRegion(List<Hit> hits, SourceText text) {
        boolean byLine = !conditions.perFile() && required.size() + forbidden.size() > 0;
        List<Hit> kept = new ArrayList<>();
        int judgedLine = -1;
        boolean lineHolds = true;
        for (Hit hit : hits) {
            int line = byLine ? text.lineOf(hit.span().start()) : judgedLine;
            if (line != judgedLine) {
                lineHolds = otherPatternsHold(text, text.lineStart(line), text.lineStart(line + 1));
                judgedLine = line;
            }
            if (lineHolds && isInRegion(hit)) {
                kept.add(hit);
            }
        }
        return kept;
    }

    private boolean otherPatternsHold(SourceText text, int from, int to) {
        for (TextMatcher each : required) {
            if (each.findLine(text.bytes(), from, to) < 0) {
                return false;
            }
        }
        for (TextMatcher each : forbidden) {
            if (each.findLine(text.bytes(), from, to) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** A match of code lies in the region of its node. Matches of text have been confined while they were found. */
    private boolean isInRegion(Hit hit) {
        return !conditions.hasRegions()
                || hit.code() == null
                || conditions.wantedRegions().contains(hit.node().region());
    }

    void close() {
        parser.close();
    }
}
