package dev.greph.internal.code.lenient;

import dev.greph.internal.bytes.Needle;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Chain;
import dev.greph.internal.code.lenient.Shape.NamePrefix;
import dev.greph.internal.code.lenient.Shape.Token;
import dev.greph.internal.code.names.ImportSyntax;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Works out the literals that a file needs in order to match a lenient pattern in any spelling. Here a literal is a string
 * with one char for each byte.
 */
final class RequiredLiterals {
    private final Grammar grammar;
    private final boolean withValues;

    /** The sets of literals of which a file needs one. */
    private final Set<Set<String>> alternatives = new LinkedHashSet<>();

    /** What a file needs in place of those literals that have several spellings. */
    private final Map<String, Requirement> spellings = new HashMap<>();

    private RequiredLiterals(Grammar grammar, boolean withValues) {
        this.grammar = grammar;
        this.withValues = withValues;
    }

    /**
     * Returns what some text needs in order to match any of the readings.
     *
     * @param withValues whether strings and numbers count. They do not in a part of a file, where constants may stand for them.
     */
    static Requirement of(Grammar grammar, List<Shape> readings, boolean withValues) {
        var required = new RequiredLiterals(grammar, withValues);
        for (Shape reading : readings) {
            required.addAlternatives(reading);
        }
        List<Requirement> any = new ArrayList<>();
        for (Set<String> literals : required.alternatives) {
            any.add(required.allOf(literals));
        }
        return any.size() == 1 ? any.get(0) : new Requirement.Any(any);
    }

    private void addAlternatives(Shape reading) {
        Set<String> literals = new LinkedHashSet<>();
        // By the literal that a file then has instead: the segments of qualified names that it may leave out.
        Map<String, List<String>> omissible = new HashMap<>();
        gather(reading, literals, omissible);
        // Code need not spell what the language implies.
        literals.remove(grammar.facts.get(TextFact.DEFAULT_KEY));
        for (String implicit : grammar.facts.all(TextFact.IMPLICIT_IMPORTS)) {
            literals.removeAll(List.of(implicit.split("\\.")));
        }
        literals.removeAll(omissible.getOrDefault("", List.of()));
        alternatives.add(literals);
        for (Map.Entry<String, List<String>> each : omissible.entrySet()) {
            Set<String> fewer = new LinkedHashSet<>(literals);
            if (fewer.removeAll(each.getValue())) {
                fewer.add(each.getKey());
                alternatives.add(fewer);
            }
        }
    }

    private void gather(Shape shape, Set<String> literals, Map<String, List<String>> omissible) {
        if (shape instanceof Token token && (withValues || !OtherSpellings.isLiteral(token, grammar))) {
            literals.add(literalOf(token));
        } else if (shape instanceof Chain chain) {
            gather(chain.head(), literals, omissible);
        } else if (shape instanceof Branch branch) {
            if (grammar.facts.definition instanceof ImportSyntax syntax) {
                for (NamePrefix prefix : branch.prefixes()) {
                    for (Map.Entry<String, List<String>> each :
                            syntax.omissibleSegments(prefix.segments()).entrySet()) {
                        omissible
                                .computeIfAbsent(each.getKey(), key -> new ArrayList<>())
                                .addAll(each.getValue());
                    }
                }
            }
            for (Shape child : branch.children()) {
                gather(child, literals, omissible);
            }
        }
    }

    /** Returns the empty string for a token that code may do without. */
    private String literalOf(Token token) {
        String bytes = new String(token.text(), StandardCharsets.ISO_8859_1);
        QuotedText quoted = token.quoted();
        LooseText loose = token.loose();
        if (quoted != null) {
            String part = quoted.invariantPart();
            boolean isAlwaysQuoted = quoted.quote() != 0
                    && token.unquoted() == null
                    && !grammar.facts.has(Trait.ANY_TEXT_PARSES)
                    && part.length() == quoted.end() - quoted.start();
            return isAlwaysQuoted ? inAnyQuotes(part) : part;
        } else if (token.unquoted() != null) {
            return QuotedText.unquoted(bytes);
        } else if (loose != null) {
            spellings.put(bytes, loose.requirement());
            return bytes;
        } else if (token.named() || isKeyword(token, bytes)) {
            return grammar.is(Role.PROSE, token.kind()) ? bytes.strip() : bytes;
        }
        return "";
    }

    /** A short string, such as {@code "id"}, rules out few files unless its quotes are required too. */
    private String inAnyQuotes(String content) {
        List<Needle> needles = new ArrayList<>();
        for (char quote : QuotedText.QUOTES.toCharArray()) {
            needles.add(Needle.of((quote + content + quote).getBytes(StandardCharsets.ISO_8859_1)));
        }
        String literal = '"' + content + '"';
        Requirement quoted = Requirement.oneOf(needles);
        String sign = grammar.facts.get(TextFact.BRACKETED_STRING_SIGN);
        spellings.put(
                literal, sign.isEmpty() ? quoted : new Requirement.Any(List.of(quoted, allOf(List.of(content, sign)))));
        return literal;
    }

    private boolean isKeyword(Token token, String spelling) {
        return grammar.facts.has(Trait.FIXED_KEYWORDS)
                && spelling.length() > 1
                && Character.isLowerCase(spelling.charAt(0))
                && !spelling.contains(" ")
                && spelling.equals(grammar.kindName(token.kind()));
    }

    /** The longest literal comes first, as the likeliest to rule a file out. */
    private Requirement allOf(Collection<String> literals) {
        List<String> sorted = new ArrayList<>(literals);
        sorted.remove("");
        // The lambda inside Comparator.comparingInt cannot go into a start-up cache, and takes milliseconds to make.
        sorted.sort((one, other) -> other.length() - one.length());
        List<Requirement> all = new ArrayList<>();
        for (String literal : sorted) {
            Requirement spelled = spellings.get(literal);
            all.add(spelled != null ? spelled : Requirement.of(literal.getBytes(StandardCharsets.ISO_8859_1)));
        }
        return new Requirement.All(all);
    }
}
