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
final class BuiltIn implements Extractor {
    private final String id;
    private final Symbol.Type type;
    private final String kind;
    private final @Nullable List<String> parents;

    // These change only while a language's list is being written.
    private UnaryOperator<Place> nameNode = Place::name;
    private @Nullable Function<Place, String> nameText;
    private @Nullable Function<Place, String> signature;
    private @Nullable Predicate<Place> condition;
    private @Nullable Predicate<Place> publicTest;
    private boolean isPublic = true;
    private boolean isImport;

    private BuiltIn(String id, Symbol.Type type, String kind, @Nullable List<String> parents) {
        this.id = id;
        this.type = type;
        this.kind = kind;
        this.parents = parents;
    }

    /** A user's rule for members may name the id as its parent. */
    static BuiltIn item(String id, Symbol.Type type, String kind) {
        return new BuiltIn(id, type, kind, null);
    }

    static BuiltIn importing(String id, String kind) {
        BuiltIn extractor = item(id, Symbol.Type.MODULE, kind).hidden();
        extractor.isImport = true;
        return extractor;
    }

    /** Gives members to the items whose ids are separated by spaces. */
    static BuiltIn member(String parents, Symbol.Type type, String kind) {
        return new BuiltIn(kind, type, kind, List.of(parents.split(" ")));
    }

    BuiltIn when(Predicate<Place> test) {
        condition = test;
        return this;
    }

    BuiltIn named(UnaryOperator<Place> finder) {
        nameNode = finder;
        return this;
    }

    /** Names an entry by text that is no node's. Its signature is then its first line. */
    BuiltIn called(Function<Place, String> name) {
        nameText = name;
        return named(UnaryOperator.identity());
    }

    BuiltIn signed(Function<Place, String> writer) {
        signature = writer;
        return this;
    }

    BuiltIn publicIf(Predicate<Place> test) {
        publicTest = test;
        return this;
    }

    /** Makes the entries never exported or public. */
    BuiltIn hidden() {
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
        var place = new Place(bindings.tree, node);
        Place name = nameNode.apply(place.onlyIf(condition == null || condition.test(place)));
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
