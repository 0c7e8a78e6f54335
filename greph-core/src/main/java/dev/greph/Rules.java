package dev.greph;

import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.Severity;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.Catalogue;
import dev.greph.internal.code.rule.RuleFiles;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.rule.RuleSources;
import dev.greph.internal.code.rule.UserGrammars;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable set of rules that run together, in any languages, with the settings that determine each file's language. */
public final class Rules implements Serializable {
    private static final long serialVersionUID = 1;

    final RuleSet set;

    Rules(RuleSet set) {
        this.set = set;
    }

    /** Returns a set that takes no notice of {@code ast-grep-ignore} comments. */
    public static Rules of(Rule... rules) {
        return new Rules(RuleSet.empty(UserGrammars.ofThisProcess().withoutProject())).withRules(List.of(rules));
    }

    /**
     * Compiles YAML documents in ast-grep's format and {@linkplain Dialect#GREPH Greph's dialect}, one rule in each. The set obeys {@code ast-grep-ignore} comments.
     *
     * @param origin what to call the text in messages; the id of a rule that has none is taken from it
     * @throws QueryException if a rule is malformed
     */
    public static Rules parse(String yaml, String origin) {
        return parse(yaml, origin, Dialect.GREPH);
    }

    /** Compiles YAML documents as {@link #parse(String, String)} does, in Greph's meaning or in ast-grep's. */
    public static Rules parse(String yaml, String origin, Dialect dialect) {
        return new Rules(RuleSet.of(
                RuleFiles.of(yaml, origin, dialect),
                UserGrammars.ofThisProcess().withoutProject()));
    }

    /**
     * Compiles a YAML file, all those in and below a directory, or the rules of an {@code sgconfig.yml}. The set obeys
     * {@code ast-grep-ignore} comments.
     *
     * @throws QueryException if a rule is malformed, or two have the same id
     */
    public static Rules read(Path fileOrDirectory) throws IOException {
        return read(fileOrDirectory, Dialect.GREPH);
    }

    /** Compiles YAML files as {@link #read(Path)} does, in Greph's meaning or in ast-grep's. */
    public static Rules read(Path fileOrDirectory, Dialect dialect) throws IOException {
        return read(
                List.of(OsStrings.of(fileOrDirectory)),
                fileOrDirectory.getFileSystem().getPath(""),
                dialect);
    }

    /**
     * Compiles the rules that {@code greph --rules} would, given some paths and names such as {@code builtin:security}. With none,
     * they are those of the project around the base directory, or outside any project {@code builtin:bugs}.
     */
    public static Rules read(List<String> names, Path base, Dialect dialect) throws IOException {
        var sources = RuleSources.of(names, base, dialect);
        return new Rules(sources.load(
                UserGrammars.ofThisProcess().languagesFor(sources.config().orElse(null))));
    }

    /** Compiles some of the rules that come with Greph, such as {@code bugs} or {@code builtin:security}. */
    public static Rules builtIn(String... names) {
        List<String> prefixed = Stream.of(names)
                .map(name -> Catalogue.PREFIX + Catalogue.named(name).name())
                .toList();
        try {
            return read(
                    prefixed.isEmpty() ? List.of(Catalogue.PREFIX + Catalogue.DEFAULT) : prefixed,
                    Path.of(""),
                    Dialect.GREPH);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the rules. */
    public List<Rule> list() {
        return set.list().stream().map(Rule::new).toList();
    }

    /** Returns a set with the same settings and other rules. */
    public Rules withRules(List<Rule> others) {
        return new Rules(
                set.withRules(others.stream().map(rule -> rule.compiled).toList()));
    }

    /**
     * Returns a set that obeys {@code ast-grep-ignore} comments.
     *
     * @param unused how to report a comment that suppresses nothing, as the rule {@code unused-suppression}
     * @param blanket how to report one that names no rule, as the rule {@code no-suppress-all}
     */
    public Rules withSuppressions(Severity unused, Severity blanket) {
        return new Rules(set.withSuppressions(unused, blanket));
    }

    /** Returns the language of a file, by the project's {@code languageGlobs} or else by its extension. */
    public Optional<Language> languageOf(String path) {
        return set.languageOf(path).filter(Language.class::isInstance).map(Language.class::cast);
    }

    /** Whether one of the rules is for a file's language, or for one that can be embedded in it. */
    public boolean appliesTo(String path) {
        return set.languageOf(path)
                .filter(host -> !set.forFilesOf(host).rules().isEmpty())
                .isPresent();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules that && set.equals(that.set);
    }

    @Override
    public int hashCode() {
        return set.hashCode();
    }

    @Override
    public String toString() {
        return set.toString();
    }
}
