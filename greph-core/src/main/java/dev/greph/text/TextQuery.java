package dev.greph.text;

import dev.greph.internal.match.CompiledQuery;
import java.util.ArrayList;
import java.util.List;

/**
 * Compiled patterns, any of which may match. A query is immutable and thread-safe, so compile it once.
 *
 * @deprecated Use {@link TextPattern} and {@link dev.greph.Search}.
 */
@Deprecated
public final class TextQuery {
    final CompiledQuery compiled;

    private TextQuery(CompiledQuery compiled) {
        this.compiled = compiled;
    }

    /**
     * Compiles a regex in ripgrep's syntax.
     *
     * @throws PatternException if it is malformed or too large
     */
    public static TextQuery regex(String pattern) {
        return builder().pattern(pattern).build();
    }

    /** Returns a query for plain text. */
    public static TextQuery literal(String text) {
        return builder().syntax(Syntax.FIXED).pattern(text).build();
    }

    /** Starts a query with ripgrep's defaults and no pattern, which matches nothing. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the same patterns and settings for a {@code Search}. */
    public TextPattern pattern() {
        return compiled.pattern;
    }

    /** Returns a new matcher, for one thread. */
    public TextMatcher matcher() {
        return compiled.matcher();
    }

    /** Returns what ends a line. */
    public LineTerminator lineTerminator() {
        return compiled.lineTerminator;
    }

    /** Returns the tool that the query follows. */
    public Conventions conventions() {
        return compiled.conventions;
    }

    /** Whether matches may cross lines, so that a search needs each source whole. */
    public boolean spansLines() {
        return compiled.spansLines;
    }

    /** Returns what GNU grep would warn of in the patterns. */
    public List<String> warnings() {
        return compiled.warnings;
    }

    /** Gathers patterns and settings. */
    public static final class Builder {
        private final List<String> patterns = new ArrayList<>();
        private TextPattern settings = TextPattern.anyOf(List.of());

        private Builder() {}

        /** Adds a pattern. Groups are numbered through all of them. */
        public Builder pattern(String pattern) {
            patterns.add(pattern);
            return this;
        }

        /** Sets how all the patterns are written. */
        public Builder syntax(Syntax syntax) {
            settings = settings.withSyntax(syntax);
            return this;
        }

        /** Sets which tool to follow. */
        public Builder conventions(Conventions conventions) {
            settings = settings.withConventions(conventions);
            return this;
        }

        /** Sets whether case matters. */
        public Builder caseMode(CaseMode caseMode) {
            settings = settings.withCase(caseMode);
            return this;
        }

        /** Matches only where no word character touches either end. */
        public Builder wholeWord(boolean wholeWord) {
            settings = settings.withWholeWord(wholeWord);
            return this;
        }

        /** Matches only whole lines. It overrides {@link #wholeWord}. */
        public Builder wholeLine(boolean wholeLine) {
            settings = settings.withWholeLine(wholeLine);
            return this;
        }

        /** Sets whether classes and case follow Unicode, on UTF-8 (the default), or ASCII, on bytes. */
        public Builder unicode(boolean unicode) {
            settings = settings.withUnicode(unicode);
            return this;
        }

        /** Lets a match run over line ends. */
        public Builder multiline(boolean multiline) {
            settings = settings.withMultiline(multiline);
            return this;
        }

        /** Lets a dot match a line feed. */
        public Builder dotAll(boolean dotAll) {
            settings = settings.withDotAll(dotAll);
            return this;
        }

        /** Sets what ends a line. */
        public Builder lineTerminator(LineTerminator lineTerminator) {
            settings = settings.withLineTerminator(lineTerminator);
            return this;
        }

        /** Refuses a pattern that asks for a NUL, which a search that skips binary data could never find. */
        public Builder forbidNul(boolean forbidden) {
            settings = settings.withNulForbidden(forbidden);
            return this;
        }

        /** Refuses patterns whose automaton would need more than about so many bytes; by default, 100 MiB. */
        public Builder sizeLimit(long bytes) {
            settings = settings.withSizeLimit(bytes);
            return this;
        }

        /** Bounds each of a matcher's DFA caches; by default, to 16 MiB. With 0, only the slow NFA engine runs. */
        public Builder cacheLimit(long bytes) {
            settings = settings.withCacheLimit(bytes);
            return this;
        }

        /**
         * Compiles the query.
         *
         * @throws PatternException if a pattern is malformed, too deep or too large
         */
        public TextQuery build() {
            return new TextQuery(new CompiledQuery(settings.withPatterns(patterns)));
        }
    }
}
