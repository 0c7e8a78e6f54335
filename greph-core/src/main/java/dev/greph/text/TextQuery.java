package dev.greph.text;

import dev.greph.internal.match.CompiledQuery;
import dev.greph.internal.match.QuerySpec;
import java.util.List;

/** Compiled patterns, any of which may match. A query is immutable and thread-safe, so compile it once. */
public final class TextQuery {
    private final CompiledQuery compiled;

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
        private final QuerySpec spec = new QuerySpec();

        private Builder() {}

        /** Adds a pattern. Groups are numbered through all of them. */
        public Builder pattern(String pattern) {
            spec.patterns.add(pattern);
            return this;
        }

        /** Sets how all the patterns are written. */
        public Builder syntax(Syntax syntax) {
            spec.syntax = syntax;
            return this;
        }

        /** Sets which tool to follow. */
        public Builder conventions(Conventions conventions) {
            spec.conventions = conventions;
            return this;
        }

        /** Sets whether case matters. */
        public Builder caseMode(CaseMode caseMode) {
            spec.caseMode = caseMode;
            return this;
        }

        /** Matches only where no word character touches either end. */
        public Builder wholeWord(boolean wholeWord) {
            spec.wholeWord = wholeWord;
            return this;
        }

        /** Matches only whole lines. It overrides {@link #wholeWord}. */
        public Builder wholeLine(boolean wholeLine) {
            spec.wholeLine = wholeLine;
            return this;
        }

        /** Sets whether classes and case follow Unicode, on UTF-8 (the default), or ASCII, on bytes. */
        public Builder unicode(boolean unicode) {
            spec.unicode = unicode;
            return this;
        }

        /** Lets a match run over line ends. */
        public Builder multiline(boolean multiline) {
            spec.multiline = multiline;
            return this;
        }

        /** Lets a dot match a line feed. */
        public Builder dotAll(boolean dotAll) {
            spec.dotAll = dotAll;
            return this;
        }

        /** Sets what ends a line. */
        public Builder lineTerminator(LineTerminator lineTerminator) {
            spec.lineTerminator = lineTerminator;
            return this;
        }

        /** Refuses a pattern that asks for a NUL, which a search that skips binary data could never find. */
        public Builder forbidNul(boolean forbidden) {
            spec.forbidsNul = forbidden;
            return this;
        }

        /** Refuses patterns whose automaton would need more than about so many bytes; by default, 100 MiB. */
        public Builder sizeLimit(long bytes) {
            spec.sizeLimit = bytes;
            return this;
        }

        /** Bounds each of a matcher's DFA caches; by default, to 16 MiB. With 0, only the slow NFA engine runs. */
        public Builder cacheLimit(long bytes) {
            spec.cacheLimit = Math.min(bytes, 1 << 30);
            return this;
        }

        /**
         * Compiles the query.
         *
         * @throws PatternException if a pattern is malformed, too deep or too large
         */
        public TextQuery build() {
            return new TextQuery(new CompiledQuery(spec));
        }
    }
}
