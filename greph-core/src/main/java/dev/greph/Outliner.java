package dev.greph;

import dev.greph.code.Symbol;
import dev.greph.internal.code.outline.SymbolLister;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Lists what documents declare, as {@code ast-grep outline} does. It is immutable and thread-safe.
 *
 * <pre>{@code
 * List<Symbol> items = Outliner.standard().outline(Document.read(file));
 * }</pre>
 *
 * <p>An outline has two levels. The items are the outermost nodes that a rule selects, and an item's members are the
 * outermost within it. So an outliner for functions alone goes into classes, and may list their methods.
 */
public final class Outliner {
    private final SymbolLister lister;

    private Outliner(SymbolLister lister) {
        this.lister = lister;
    }

    /**
     * Returns an outliner with the built-in rules. They cover C, C++, C#, Go, Java, JavaScript, Kotlin, Markdown, PHP,
     * Python, Ruby, Rust, Swift and TypeScript.
     */
    public static Outliner standard() {
        return new Outliner(SymbolLister.standard());
    }

    /** Returns an outliner that has no rules yet. */
    public static Outliner empty() {
        return new Outliner(SymbolLister.empty());
    }

    /** Also outlines the code that a project's {@code languageInjections} find, and lets later rules name its languages. */
    public Outliner within(Project project) {
        return new Outliner(lister.within(project.config));
    }

    /**
     * Adds the outline rules in YAML files, in ast-grep's format. Where two rules match a node, the earlier one counts.
     *
     * @throws dev.greph.code.QueryException if a rule is malformed, or names a parent that is not known by now
     */
    public Outliner withRules(List<Path> files) throws IOException {
        return new Outliner(lister.withRules(files));
    }

    /** Lists only the items of some types. An empty set stands for all. */
    public Outliner ofTypes(Set<Symbol.Type> wanted) {
        return new Outliner(lister.ofTypes(wanted));
    }

    /**
     * Returns the items of a document and of the code embedded in it, in order. A document without a tree has none.
     *
     * @throws dev.greph.code.ParseLimitException if the parser exceeds its limits
     */
    public List<Symbol> outline(Document document) {
        return lister.outline(document.inner.parsed);
    }
}
