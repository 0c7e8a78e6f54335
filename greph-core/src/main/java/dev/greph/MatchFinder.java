package dev.greph;

import dev.greph.code.Region;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.internal.text.match.MatchCursor;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.internal.text.regex.tree.Groups;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a query's matches in one document after another, and narrows them by its conditions. It belongs to one thread. */
final class MatchFinder {
    final TreeParser parser = new TreeParser();

    private final Query query;
    private final @Nullable TypeFilter types;
    private final Path workingDirectory;
    private final @Nullable TextMatcher matcher;
    private final @Nullable GroupReader groups;
    private final List<TextMatcher> required = new ArrayList<>();
    private final List<TextMatcher> forbidden = new ArrayList<>();
    private final Map<SourceLanguage, RuleMatcher> ruleMatchers = new HashMap<>();

    MatchFinder(Query query, @Nullable TypeFilter types, Path workingDirectory) {
        this.query = query;
        this.types = types;
        this.workingDirectory = workingDirectory;
        matcher = query.text == null ? null : query.text.compiled.matcher();
        groups = query.text == null ? null : new GroupReader(query.text.compiled);
        for (TextTerm term : query.required) {
            required.add(term.compiled.matcher());
        }
        for (TextTerm term : query.forbidden) {
            forbidden.add(term.compiled.matcher());
        }
    }

    List<Match> find(Document document) {
        SourceText source = document.source();
        if (query.perFile && !conditionsHold(source, 0, source.bytes().length)) {
            return List.of();
        }
        List<Match> found = candidates(document);
        if (query.isPlainText()) {
            return Collections.unmodifiableList(found);
        }
        boolean byLine = !query.perFile && required.size() + forbidden.size() > 0;
        List<Match> kept = new ArrayList<>();
        int judgedLine = -1;
        boolean lineHolds = true;
        for (Match match : found) {
            int line = byLine ? source.lineOf(match.span().start()) : judgedLine;
            if (line != judgedLine) {
                lineHolds = conditionsHold(source, source.lineStart(line), source.lineStart(line + 1));
                judgedLine = line;
            }
            // The order puts the tests that need no tree first.
            if (lineHolds && isInRegion(match)) {
                kept.add(match);
            }
        }
        if (types != null) {
            kept = types.keep(document, kept);
        }
        if (!query.filters.isEmpty()) {
            kept = kept.stream().filter(this::passesFilters).toList();
        }
        return Collections.unmodifiableList(kept);
    }

    private List<Match> candidates(Document document) {
        SourceLanguage language = document.sourceLanguage().orElse(null);
        Rules rules = query.rules;
        if (rules != null && language != null) {
            return ruleMatchers
                    .computeIfAbsent(language, host -> new RuleMatcher(rules, host, workingDirectory))
                    .find(document);
        }
        List<Match> found = new ArrayList<>();
        if (matcher != null && groups != null) {
            var cursor = new MatchCursor(matcher, document.source().bytes(), query.spansLines());
            while (cursor.next()) {
                var span = new Span(document.source(), matcher.start(), matcher.end());
                found.add(new Match(document, span, groups.new Groups(cursor.place())));
            }
        }
        return found;
    }

    private boolean conditionsHold(SourceText source, int from, int to) {
        for (TextMatcher each : required) {
            if (each.findLine(source.bytes(), from, to) < 0) {
                return false;
            }
        }
        for (TextMatcher each : forbidden) {
            if (each.findLine(source.bytes(), from, to) >= 0) {
                return false;
            }
        }
        return true;
    }

    private boolean isInRegion(Match match) {
        if (!query.hasRegions()) {
            return true;
        }
        Region region = match.region();
        return (query.inside.isEmpty() || query.inside.contains(region)) && !query.outside.contains(region);
    }

    private boolean passesFilters(Match match) {
        for (MatchFilter filter : query.filters) {
            if (!filter.test(match)) {
                return false;
            }
        }
        return true;
    }

    void close() {
        parser.close();
    }
}
