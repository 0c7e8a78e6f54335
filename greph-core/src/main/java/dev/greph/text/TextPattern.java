package dev.greph.text;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A regex or plain text to search for, or several of them, any of which may match. It is an immutable value: each {@code
 * with} method returns a copy, and the search that is given it compiles it.
 */
public final class TextPattern implements Serializable, Cloneable {
    private static final long serialVersionUID = 1;
    private static final long MAX_CACHE = 1 << 30;

    @SuppressWarnings("serial") // List.copyOf returns a serialisable list.
    private List<String> patterns = List.of();

    private Syntax syntax = Syntax.RUST;
    private CaseMode caseMode = CaseMode.SENSITIVE;
    private boolean wholeWord;
    private boolean wholeLine;
    private boolean unicode = true;
    private boolean multiline;
    private boolean dotAll;
    private long sizeLimit = 100 << 20;
    private long cacheLimit = 16 << 20;

    private TextPattern() {}

    /** Returns a regex in ripgrep's syntax. */
    public static TextPattern regex(String pattern) {
        return anyOf(List.of(pattern));
    }

    /** Returns a pattern that matches the text literally. */
    public static TextPattern literal(String text) {
        return regex(text).withSyntax(Syntax.FIXED);
    }

    /**
     * Returns alternative regexes, whose groups are numbered consecutively across all of them. An empty list matches
     * nothing.
     */
    public static TextPattern anyOf(List<String> patterns) {
        return new TextPattern().withPatterns(patterns);
    }

    private TextPattern copy() {
        try {
            return (TextPattern) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Sets the alternative patterns, and keeps the settings. */
    public TextPattern withPatterns(List<String> patterns) {
        TextPattern copy = copy();
        copy.patterns = List.copyOf(patterns);
        return copy;
    }

    /** Sets how the patterns are written. */
    public TextPattern withSyntax(Syntax syntax) {
        TextPattern copy = copy();
        copy.syntax = syntax;
        return copy;
    }

    /** Sets whether upper and lower case differ, as they do by default. */
    public TextPattern withCase(CaseMode caseMode) {
        TextPattern copy = copy();
        copy.caseMode = caseMode;
        return copy;
    }

    /** Matches only where no word character touches either end. */
    public TextPattern withWholeWord(boolean wholeWord) {
        TextPattern copy = copy();
        copy.wholeWord = wholeWord;
        return copy;
    }

    /** Matches only whole lines. It overrides {@link #withWholeWord}. */
    public TextPattern withWholeLine(boolean wholeLine) {
        TextPattern copy = copy();
        copy.wholeLine = wholeLine;
        return copy;
    }

    /** Sets whether classes and case follow Unicode, on UTF-8 (the default), or ASCII, on bytes. */
    public TextPattern withUnicode(boolean unicode) {
        TextPattern copy = copy();
        copy.unicode = unicode;
        return copy;
    }

    /** Lets a match run over line ends. */
    public TextPattern withMultiline(boolean multiline) {
        TextPattern copy = copy();
        copy.multiline = multiline;
        return copy;
    }

    /** Lets a dot match a line feed. */
    public TextPattern withDotAll(boolean dotAll) {
        TextPattern copy = copy();
        copy.dotAll = dotAll;
        return copy;
    }

    /** Refuses patterns whose automaton would need more than about this many bytes; by default, 100 MiB. */
    public TextPattern withSizeLimit(long sizeLimit) {
        TextPattern copy = copy();
        copy.sizeLimit = sizeLimit;
        return copy;
    }

    /** Bounds each DFA cache of a thread; by default, to 16 MiB. With 0, only the slow NFA engine runs. */
    public TextPattern withCacheLimit(long cacheLimit) {
        TextPattern copy = copy();
        copy.cacheLimit = Math.min(cacheLimit, MAX_CACHE);
        return copy;
    }

    /** See {@link #withPatterns}. */
    public List<String> patterns() {
        return patterns;
    }

    /** See {@link #withSyntax}. */
    public Syntax syntax() {
        return syntax;
    }

    /** See {@link #withCase}. */
    public CaseMode caseMode() {
        return caseMode;
    }

    /** See {@link #withWholeWord}. */
    public boolean wholeWord() {
        return wholeWord;
    }

    /** See {@link #withWholeLine}. */
    public boolean wholeLine() {
        return wholeLine;
    }

    /** See {@link #withUnicode}. */
    public boolean unicode() {
        return unicode;
    }

    /** See {@link #withMultiline}. */
    public boolean multiline() {
        return multiline;
    }

    /** See {@link #withDotAll}. */
    public boolean dotAll() {
        return dotAll;
    }

    /** See {@link #withSizeLimit}. */
    public long sizeLimit() {
        return sizeLimit;
    }

    /** See {@link #withCacheLimit}. */
    public long cacheLimit() {
        return cacheLimit;
    }

    private List<Object> parts() {
        return Arrays.asList(
                patterns, syntax, caseMode, wholeWord, wholeLine, unicode, multiline, dotAll, sizeLimit, cacheLimit);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextPattern that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return (syntax == Syntax.FIXED ? "literal " : "regex ")
                + String.join(" or ", patterns)
                + (caseMode == CaseMode.INSENSITIVE ? " in any case" : "")
                + (wholeLine ? " as a line" : wholeWord ? " as a word" : "");
    }
}
