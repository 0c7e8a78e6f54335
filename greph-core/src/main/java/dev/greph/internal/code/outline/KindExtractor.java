package dev.greph.internal.code.outline;

import dev.greph.code.Symbol;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.tree.Grammar;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An extractor that is written in Java. By default, an entry is named by its node's field {@code name}, has the line of
 * that name as its signature, and is public. A node without a name gives no entry.
 */
public final class KindExtractor implements Extractor {
    private final String id;
    private final Symbol.Type type;
    private final String kind;
    private final @Nullable List<String> parents;

    // These fields are set only while a language builds its list of extractors.
    private UnaryOperator<OptionalNode> nameNode = OptionalNode::name;
    private @Nullable Function<OptionalNode, String> nameText;
    private @Nullable Function<OptionalNode, String> signature;
    private @Nullable Predicate<OptionalNode> condition;
    private @Nullable Predicate<OptionalNode> publicTest;
    private boolean isPublic = true;
    private boolean isImport;

    private KindExtractor(String id, Symbol.Type type, String kind, @Nullable List<String> parents) {
        this.id = id;
        this.type = type;
        this.kind = kind;
        this.parents = parents;
    }

    /** Creates an extractor of top-level items. A user's rule for members may name its id as the parent. */
    public static KindExtractor item(String id, Symbol.Type type, String kind) {
        return new KindExtractor(id, type, kind, null);
    }

    public static KindExtractor importing(String id, String kind) {
        KindExtractor extractor = item(id, Symbol.Type.MODULE, kind).hidden();
        extractor.isImport = true;
        return extractor;
    }

    /** Creates an extractor of members, for the items whose space-separated ids are given. */
    public static KindExtractor member(String parents, Symbol.Type type, String kind) {
        return new KindExtractor(kind, type, kind, List.of(parents.split(" ")));
    }

    public KindExtractor when(Predicate<OptionalNode> test) {
        condition = test;
        return this;
    }

    public KindExtractor named(UnaryOperator<OptionalNode> finder) {
        nameNode = finder;
        return this;
    }

    /** Names an entry with computed text instead of a node's text. The entry's signature is then its first line. */
    public KindExtractor called(Function<OptionalNode, String> name) {
        nameText = name;
        return named(UnaryOperator.identity());
    }

    public KindExtractor signed(Function<OptionalNode, String> writer) {
        signature = writer;
        return this;
    }

    public KindExtractor publicIf(Predicate<OptionalNode> test) {
        publicTest = test;
        return this;
    }

    /** Makes the entries never exported or public. */
    public KindExtractor hidden() {
        isPublic = false;
        return this;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Symbol.Type type() {
        return type;
    }

    @Override
    public @Nullable List<String> parents() {
        return parents;
    }

    @Override
    public Optional<Boolean> isImport() {
        return Optional.of(isImport);
    }

    @Override
    public Optional<Boolean> isPublic() {
        return publicTest == null ? Optional.of(isPublic) : Optional.empty();
    }

    @Override
    public boolean takes(Grammar grammar, int other) {
        return grammar.isNamed(other) && grammar.kindName(other).equals(kind);
    }

    @Override
    public @Nullable Symbol extract(int node, Bindings bindings) {
        var place = new OptionalNode(bindings.tree, node);
        OptionalNode name = nameNode.apply(place.onlyIf(condition == null || condition.test(place)));
        if (!name.exists()) {
            return null;
        }
        return new Symbol(
                type,
                nameText == null ? place.textOf(name) : nameText.apply(place),
                signature == null ? place.lineOf(name) : signature.apply(place),
                bindings.tree.span(node),
                kind,
                isImport,
                publicTest == null ? isPublic : publicTest.test(place),
                List.of());
    }
}
