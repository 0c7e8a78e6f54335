package dev.greph.internal.code.rule;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.code.Symbol;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.tree.Grammar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An outline rule that a user has written.
 *
 * @param parents the ids of the item rules that this gives members to; null if it gives items
 * @param signature null for the line that holds the name
 * @param isPublic {@code isExported} for an item
 */
public record OutlineRule(
        String id,
        Grammar grammar,
        @Nullable List<String> parents,
        Symbol.Type type,
        CompiledRule rule,
        Template name,
        @Nullable Template signature,
        BooleanProperty isImport,
        BooleanProperty isPublic) {

    /**
     * A boolean property of an outline entry. It is the result of a test of the entry's node if there is a test, and
     * otherwise a constant.
     */
    public record BooleanProperty(@Nullable NodeMatcher test, boolean constant) {
        public boolean holds(int node, Bindings bindings) {
            return test == null ? constant : Matchers.holds(test, node, bindings);
        }

        public Optional<Boolean> ifConstant() {
            return test == null ? Optional.of(constant) : Optional.empty();
        }
    }

    /** Compiles the rules in a file, or throws {@link dev.greph.code.QueryException}. */
    public static List<OutlineRule> read(Path file, List<CustomLanguage> custom) throws IOException {
        List<OutlineRule> rules = new ArrayList<>();
        for (YamlField document : YamlField.documents(RuleFiles.Text.read(file).text(), file.toString())) {
            rules.add(read(document.typed(), custom));
        }
        return rules;
    }

    private static OutlineRule read(YamlField document, List<CustomLanguage> custom) {
        boolean isMember = document.get("role").oneOf(List.of("item", "member")).equals("member");
        YamlField parents = document.get("parentRuleIds");
        if (isMember && !parents.isPresent()) {
            throw parents.fault("it is missing");
        }
        List<String> typeNames =
                Stream.of(Symbol.Type.values()).map(Symbol.Type::toString).toList();
        Symbol.Type type = Symbol.Type.values()[
                typeNames.indexOf(document.get("symbolType").oneOf(typeNames))];
        YamlField signature = document.get("signature");
        // As in ast-grep, the keys that an outline has no use for are not looked at.
        YamlField matching = document.keeping("rule constraints utils transform rewriters");
        RuleReader.Compiled compiled = RuleReader.withRewriters(matching, document.get("language"), custom);
        char marker = compiled.reader().grammar().metaVarChar();
        return new OutlineRule(
                document.get("id").text(),
                compiled.reader().grammar(),
                isMember ? parents.items().stream().map(YamlField::text).toList() : null,
                type,
                compiled.rule(),
                new Template(document.get("name").text(), marker, Dialect.AST_GREP),
                signature.isPresent() ? new Template(signature.text(), marker, Dialect.AST_GREP) : null,
                isMember ? new BooleanProperty(null, false) : flag(document.get("isImport"), false, compiled.reader()),
                flag(document.get(isMember ? "isPublic" : "isExported"), true, compiled.reader()));
    }

    private static BooleanProperty flag(YamlField field, boolean usual, MatcherReader reader) {
        return field.isMapping()
                ? new BooleanProperty(reader.read(field), false)
                : new BooleanProperty(null, field.isPresent() ? field.isTrue() : usual);
    }
}
