package dev.greph.internal.code.rule;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.ParsedSource;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** A stretch of a source that is code in another language. */
public record EmbeddedCode(SourceLanguage language, int start, int end) {
    /** Returns the language of a node whose text is code in another language, such as a script in HTML. */
    public static Optional<Language> languageAt(FlatTree tree, int node) {
        return tree.grammar.facts.definition instanceof HostLanguage host ? host.guestAt(tree, node) : Optional.empty();
    }

    /** Returns the trees of all the code that is embedded in a source and can be parsed. */
    public static List<FlatTree> treesIn(ParsedSource host, ProjectSettings settings) {
        FlatTree tree = host.tree();
        List<FlatTree> trees = new ArrayList<>();
        if (tree.grammar.facts.definition instanceof HostLanguage
                || !settings.injections().isEmpty()) {
            for (EmbeddedCode part : in(new Bindings(tree, new IdentityHashMap<>()), settings)) {
                if (part.language.isSupported()) {
                    trees.add(host.tree(part.language, part.start, part.end));
                }
            }
        }
        return trees;
    }

    static List<EmbeddedCode> in(Bindings bindings, ProjectSettings settings) {
        FlatTree tree = bindings.tree;
        List<EmbeddedCode> found = new ArrayList<>();
        for (int node = 0; node < tree.size(); node++) {
            int text = node;
            languageAt(tree, node)
                    .ifPresent(language -> found.add(new EmbeddedCode(language, tree.start(text), tree.end(text))));
            for (ProjectSettings.Injection injection : settings.injections()) {
                if (injection.rule().language.equals(tree.grammar.language)
                        && injection.rule().match(node, bindings) != NONE) {
                    addInjected(injection, settings, bindings, found);
                    bindings.undo(0);
                }
            }
        }
        return found;
    }

    private static void addInjected(
            ProjectSettings.Injection injection,
            ProjectSettings settings,
            Bindings bindings,
            List<EmbeddedCode> found) {
        FlatTree tree = bindings.tree;
        Bindings.Binding content = bindings.find("CONTENT", false);
        Bindings.Binding name = bindings.find("LANG", false);
        Optional<SourceLanguage> language = name != null && !name.isEmpty()
                ? ProjectSettings.named(tree.text(name.first()), settings.languages())
                : injection.languages().stream()
                        .filter(only -> !injection.isNamedInCode())
                        .findFirst();
        if (content != null && !content.isEmpty() && language.isPresent()) {
            found.add(new EmbeddedCode(language.get(), tree.start(content.first()), tree.end(content.first())));
        }
    }
}
