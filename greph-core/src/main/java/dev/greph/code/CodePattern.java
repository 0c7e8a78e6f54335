package dev.greph.code;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A code pattern with metavariables, such as {@code $LIST.size() == 0}: {@code $NAME} stands for one node, and {@code
 * $$$NAME} for any number. It is an immutable value: each {@code with} method returns a copy, and the search that is
 * given it compiles it.
 */
public final class CodePattern implements Serializable {
    private static final long serialVersionUID = 1;

    private String text = "";
    private boolean byKind;
    private Dialect dialect = Dialect.GREPH;
    private @Nullable SourceLanguage language;
    private @Nullable String selector;
    private Strictness strictness = Strictness.SMART;
    private boolean requiresLongestToken;
    private @Nullable String fix;

    private CodePattern() {}

    /** Returns a pattern that is tried in every language in which it parses. */
    public static CodePattern of(String text) {
        var pattern = new CodePattern();
        pattern.text = text;
        return pattern;
    }

    /** Returns a pattern that matches by kind, with a selector such as {@code method_declaration > identifier}. */
    public static CodePattern ofKind(String selector) {
        CodePattern pattern = of(selector);
        pattern.byKind = true;
        return pattern;
    }

    private CodePattern copy() {
        CodePattern copy = of(text);
        copy.byKind = byKind;
        copy.dialect = dialect;
        copy.language = language;
        copy.selector = selector;
        copy.strictness = strictness;
        copy.requiresLongestToken = requiresLongestToken;
        copy.fix = fix;
        return copy;
    }

    /** Reads the pattern in this language only. */
    public CodePattern withLanguage(SourceLanguage language) {
        CodePattern copy = copy();
        copy.language = language;
        return copy;
    }

    /**
     * Sets the dialect in which the pattern is interpreted. The default is Greph's; setting a selector or a strictness
     * implies ast-grep's matching.
     */
    public CodePattern withDialect(Dialect dialect) {
        CodePattern copy = copy();
        copy.dialect = dialect;
        return copy;
    }

    /** Matches only the pattern's first node of this kind. The rest is context that helps it to parse. */
    public CodePattern withSelector(String kind) {
        CodePattern copy = copy();
        copy.selector = kind;
        return copy;
    }

    /** Sets how closely code must follow the pattern. */
    public CodePattern withStrictness(Strictness strictness) {
        CodePattern copy = copy();
        copy.strictness = strictness;
        return copy;
    }

    /** Skips a source that lacks the pattern's longest token, as {@code ast-grep run} does with files. */
    public CodePattern withLongestTokenRequired(boolean required) {
        CodePattern copy = copy();
        copy.requiresLongestToken = required;
        return copy;
    }

    /** Gives each match a fix: this template, with the pattern's metavariables filled in. */
    public CodePattern withFix(String template) {
        CodePattern copy = copy();
        copy.fix = template;
        return copy;
    }

    /** Returns the pattern's text, or the selector if it matches {@linkplain #isByKind by kind}. */
    public String text() {
        return text;
    }

    /** See {@link #ofKind}. */
    public boolean isByKind() {
        return byKind;
    }

    /** Returns the language, if it is a built-in one. */
    public Optional<Language> language() {
        return language instanceof Language builtIn ? Optional.of(builtIn) : Optional.empty();
    }

    /** See {@link #withLanguage}. */
    public Optional<SourceLanguage> sourceLanguage() {
        return Optional.ofNullable(language);
    }

    /** See {@link #withDialect}. */
    public Dialect dialect() {
        return dialect;
    }

    /** See {@link #withSelector}. */
    public Optional<String> selector() {
        return Optional.ofNullable(selector);
    }

    /** See {@link #withStrictness}. */
    public Strictness strictness() {
        return strictness;
    }

    /** See {@link #withLongestTokenRequired}. */
    public boolean requiresLongestToken() {
        return requiresLongestToken;
    }

    /** See {@link #withFix}. */
    public Optional<String> fix() {
        return Optional.ofNullable(fix);
    }

    private List<Object> parts() {
        return Arrays.asList(text, byKind, dialect, language, selector, strictness, requiresLongestToken, fix);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CodePattern that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return (byKind ? "kind " : "pattern ") + text + (language == null ? "" : " in " + language);
    }
}
