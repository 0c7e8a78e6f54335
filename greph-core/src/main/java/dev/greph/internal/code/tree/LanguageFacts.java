package dev.greph.internal.code.tree;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Language;
import dev.greph.code.Region;
import dev.greph.code.SourceLanguage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What Greph knows about a language beyond its grammar: the {@link Role}s of its nodes, its {@link Trait}s, its {@link
 * TextFact}s and the precedence of its operators. The language's definition fills them in once, and they never change
 * after that. Asking for them does not load the grammar.
 */
public final class LanguageFacts {
    /** Marks the fragment's place in a context. */
    public static final String FRAGMENT = "…";

    public static final int UNKNOWN_OPERATOR = -1;

    private static final LanguageRegistry REGISTRY = loadTable();
    private static final Map<SourceLanguage, LanguageFacts> LOADED = new ConcurrentHashMap<>();

    public final LanguageDefinition definition;

    private final Map<Role, List<String>> selectors = new HashMap<>();
    private final Set<Trait> traits = new HashSet<>();
    private final Map<TextFact, List<String>> texts = new HashMap<>();

    /** Maps the name of a kind to the first name in its group of {@linkplain #alike alike} kinds. */
    private final Map<String, String> leaders = new HashMap<>();

    private final Map<String, Integer> ranks = new HashMap<>();
    private final Set<Integer> unchainedRanks = new HashSet<>();
    private final Set<Integer> ranksFromRight = new HashSet<>();
    private final Map<Pattern, Integer> ranksByRegex = new LinkedHashMap<>();

    private final List<Respelling> respellings = new ArrayList<>();

    private final Map<TextFact, Pattern> regexes = new ConcurrentHashMap<>();

    private LanguageFacts(LanguageDefinition definition) {
        this.definition = definition;
        texts(TextFact.CONTEXTS, FRAGMENT);
        REGISTRY.describeConventions(this);
        definition.describe(this);
    }

    /**
     * Loads the table by reflection, because the languages depend on this package, and a direct reference would make a
     * cycle.
     */
    private static LanguageRegistry loadTable() {
        try {
            return Class.forName("dev.greph.internal.lang.LanguageTable")
                    .asSubclass(LanguageRegistry.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the table of languages is missing", e);
        }
    }

    public static LanguageFacts of(SourceLanguage language) {
        LanguageFacts facts = LOADED.get(language);
        if (facts == null) {
            facts = new LanguageFacts(definitionOf(language));
            LOADED.put(language, facts);
        }
        return facts;
    }

    /** Returns the languages whose code a file may hold, as HTML holds scripts and styles. */
    public static List<Language> guestsOf(SourceLanguage host) {
        return host instanceof Language builtIn ? REGISTRY.guestsOf(builtIn) : List.of();
    }

    /**
     * Returns the argument if it is a built-in language. For a custom language, returns the known but unbundled
     * language whose grammar it supplies.
     */
    public static Optional<Language> knownAs(SourceLanguage language) {
        return language instanceof CustomLanguage custom
                ? Language.named(custom.symbol().replace("tree_sitter_", "")).filter(named -> !named.isSupported())
                : Optional.of((Language) language);
    }

    private static LanguageDefinition definitionOf(SourceLanguage language) {
        Language known = knownAs(language).orElse(null);
        return known == null ? new LanguageDefinition() {} : REGISTRY.definitionOf(known);
    }

    /** Returns the region that a node lies in. */
    public static Region regionOf(FlatTree tree, int node) {
        LanguageFacts facts = tree.grammar.facts;
        int literal = facts.literalAround(tree, node);
        if (literal == FlatTree.NONE) {
            return Region.CODE;
        }
        return facts.is(Role.COMMENT, tree, literal) ? Region.COMMENT : Region.STRING;
    }

    /** Whether a node is a named function, method or constructor. */
    public static boolean isFunction(FlatTree tree, int node) {
        return tree.grammar.facts.is(Role.FUNCTION, tree, node);
    }

    /** Returns the comment or string that a node is part of, or {@link FlatTree#NONE} if the node is code. */
    public int literalAround(FlatTree tree, int node) {
        for (int around = node; around != FlatTree.NONE; around = tree.parent(around)) {
            if (is(Role.COMMENT, tree, around) || is(Role.STRING, tree, around)) {
                return around;
            } else if (is(Role.INTERPOLATION, tree, around)) {
                break;
            }
        }
        return FlatTree.NONE;
    }

    /** Whether a child of a string is code. The plain parts are leaves, or are called content and hold escapes. */
    public boolean interpolates(FlatTree tree, int part) {
        return is(Role.INTERPOLATION, tree, part)
                || (tree.firstChild(part) != FlatTree.NONE
                        && !tree.kindName(part).contains("content"));
    }

    public boolean is(Role role, FlatTree tree, int node) {
        return tree.grammar.roles.has(role, tree, node);
    }

    /** Whether a node is named, or is a value that some grammars have only a token for, such as {@code null} or {@code this}. */
    public boolean isNamedOrValue(FlatTree tree, int node) {
        return tree.isNamed(node) || is(Role.LITERAL, tree, node) || is(Role.THIS, tree, node);
    }

    /** Whether any node of this language has a role. */
    public boolean has(Role role) {
        return selectors.containsKey(role);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Returns the selectors that {@link #kinds} was given for a role, in order. */
    public List<String> selectors(Role role) {
        return selectors.getOrDefault(role, List.of());
    }

    public List<String> all(TextFact fact) {
        return texts.getOrDefault(fact, List.of());
    }

    /** Returns a fact that is one text, or the empty string. */
    public String get(TextFact fact) {
        return all(fact).isEmpty() ? "" : all(fact).get(0);
    }

    /** Returns a fact that is a regex, or null if the language lacks it. It is compiled when it is first needed. */
    public @Nullable Pattern regex(TextFact fact) {
        Pattern regex = regexes.get(fact);
        if (regex == null && texts.containsKey(fact)) {
            regex = Pattern.compile(get(fact));
            regexes.put(fact, regex);
        }
        return regex;
    }

    /** Returns the contexts in which a fragment may stand, given that an opening tag must come exactly once. */
    public List<String> contextsFor(String fragment) {
        List<String> contexts = new ArrayList<>();
        for (String context : all(TextFact.CONTEXTS)) {
            if (needsOpeningTag(context) != needsOpeningTag(fragment)
                    || get(TextFact.OPENING_TAG).isEmpty()) {
                contexts.add(context);
            }
        }
        return contexts;
    }

    /** Returns the patterns for other syntax that says what a pattern says, as {@code require} does for {@code import}. */
    public List<String> respell(String pattern) {
        Set<String> others = new LinkedHashSet<>(definition.respell(pattern));
        for (Respelling each : respellings) {
            others.add(each.applyTo(pattern));
        }
        others.remove(pattern);
        return List.copyOf(others);
    }

    /**
     * Says that a pattern also matches what it would with each match of a regex replaced, outside its strings.
     *
     * @param sign some text that every such pattern has, which spares the others from compiling the regex
     */
    public LanguageFacts respelled(String sign, String regex, String replacement) {
        respellings.add(new Respelling(sign, regex, replacement));
        return this;
    }

    /**
     * Says that a body which is only a {@code $$$} in braces also stands for an expression.
     *
     * @param before a regex for what precedes such a body
     * @param replacement the text in place of the body, with {@link #FRAGMENT} for the expression
     */
    public LanguageFacts expressionBody(String before, String replacement) {
        return respelled(
                "$$$",
                "(" + before + ")\\s*\\{\\s*(?<list>\\${3}\\w*)\\s*}",
                "$1" + replacement.replace(FRAGMENT, "${list}"));
    }

    /** Whether a text lacks the language's opening tag. The first two characters count, since the tag has short forms. */
    public boolean needsOpeningTag(String text) {
        String tag = get(TextFact.OPENING_TAG);
        return !tag.isEmpty() && !text.regionMatches(0, tag, 0, 2);
    }

    /** Whether some of tree-sitter's trees need {@link Regrouping} or {@link PatchedSource}. */
    boolean hasCorrections() {
        return has(Role.REGROUPED) || definition instanceof Misreadings;
    }

    /** Whether the grammar ranks some operators wrongly, so that {@link #rankOf} has to be asked. */
    public boolean ranksOperators() {
        return !ranks.isEmpty();
    }

    /**
     * Returns how tightly an operator binds in the language, from 0 up; or {@link #UNKNOWN_OPERATOR}.
     *
     * @param operator {@code _+} for one that follows an operand, {@code -_} for a prefix, or the kind of its node
     */
    public int rankOf(String operator) {
        Integer rank = ranks.get(operator);
        if (rank != null) {
            return rank;
        }
        for (Map.Entry<Pattern, Integer> each : ranksByRegex.entrySet()) {
            if (operator.startsWith("_")
                    && each.getKey().matcher(operator.substring(1)).matches()) {
                return each.getValue();
            }
        }
        return UNKNOWN_OPERATOR;
    }

    /** Whether two operators of a rank need parentheses between them. */
    public boolean forbidsChaining(int rank) {
        return unchainedRanks.contains(rank);
    }

    boolean groupsFromRight(int rank) {
        return ranksFromRight.contains(rank);
    }

    String leaderOf(String kind) {
        return leaders.getOrDefault(kind, kind);
    }

    Set<String> alikeKinds() {
        return leaders.keySet();
    }

    // The methods from here on are for LanguageDefinition.describe. A test checks each name against the grammar.

    /**
     * Gives a role to the nodes that some selectors choose. Spaces separate the selectors.
     *
     * <ul>
     *   <li>{@code block} chooses the nodes of that kind, and {@code 'static} that token.
     *   <li>{@code parent/block} and {@code parent/'static} choose them only among the children of a kind.
     *   <li>{@code parent/body:} chooses the children in a field.
     *   <li>{@code parent/'->_} chooses a token and the node after it.
     *   <li>{@code parent/>'=} chooses the node after a token or a kind, and {@code parent/<'=} the one before it.
     *   <li>{@code parent/*} chooses all the named children.
     * </ul>
     */
    public LanguageFacts kinds(Role role, String chosen) {
        selectors.put(role, joined(selectors(role), chosen.split(" ")));
        return this;
    }

    public LanguageFacts with(Trait... added) {
        traits.addAll(List.of(added));
        return this;
    }

    public LanguageFacts texts(TextFact fact, String... added) {
        texts.put(fact, joined(all(fact), added));
        return this;
    }

    /** Adds to a fact each of the words that spaces separate. */
    public LanguageFacts words(TextFact fact, String words) {
        return texts(fact, words.split(" "));
    }

    private static List<String> joined(List<String> earlier, String[] added) {
        List<String> all = new ArrayList<>(earlier);
        all.addAll(List.of(added));
        return List.copyOf(all);
    }

    /**
     * Declares groups of node kinds that the same code gets in different contexts, such as a list and its destructuring
     * pattern.
     */
    public LanguageFacts alike(String... groups) {
        for (String group : groups) {
            String[] names = group.split(" ", -1);
            for (String name : names) {
                leaders.put(name, names[0]);
            }
        }
        return this;
    }

    /**
     * Takes the operators of each rank as {@link #rankOf} does, the loosest first. "alone" forbids chaining them, "right"
     * groups them from the right, and
     * {@code _/regex/} stands for all the binary operators that match and have no rank of their own.
     */
    public LanguageFacts ranked(String... levels) {
        ranks.clear();
        for (int rank = 0; rank < levels.length; rank++) {
            for (String word : levels[rank].split(" ", -1)) {
                if (word.equals("alone")) {
                    unchainedRanks.add(rank);
                } else if (word.equals("right")) {
                    ranksFromRight.add(rank);
                } else if (word.startsWith("_/") && word.length() > 3) {
                    ranksByRegex.put(Pattern.compile(word.substring(2, word.length() - 1)), rank);
                } else {
                    ranks.put(word, rank);
                }
            }
        }
        return this;
    }
}
