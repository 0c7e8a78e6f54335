package dev.greph.internal.code.tree;

import dev.greph.code.Language;
import dev.greph.code.Region;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What Greph knows about a language beyond its grammar: the roles that kinds of node play, and the contexts in which a
 * fragment of code may stand. A language without an entry has no roles, and its fragments must be whole files.
 */
public final class LanguageFacts {
    /** What a kind of node is good for. */
    public enum Role {
        COMMENT,
        /** A string or character literal. */
        STRING,
        /** Code inside a string. */
        INTERPOLATION,
        /** A named function, method or constructor. */
        FUNCTION,
        /** Running text, which merges with the text next to it. */
        PROSE,
        /** The arguments of a macro, which the grammar leaves as a row of tokens. */
        TOKENS,
        /** Parentheses that only group what they hold. */
        PARENTHESES,
        /** Holds any number of statements or members, each of which parses without the others. The root does too. */
        SEQUENCE,
        /** Has a body that may be one statement without braces. */
        BRACELESS_OWNER,
        /** Must hold at least one statement, if only {@link LanguageFacts#emptyStatement()}. */
        NEVER_EMPTY,
        /** A tuple that is written without parentheses. */
        BARE_TUPLE,
        /** An expression that the grammar accepts as an operand, but the language only in parentheses. */
        LOOSE,
        /** An expression with operands that may not be {@link #LOOSE}. */
        OPERATION,
        /** An operator with its operands, which the grammar nests wrongly; {@link LanguageFacts#precedenceOf} knows better. */
        CHAIN,
        /** A statement that the grammar accepts as a body without braces, but the language does not. */
        DECLARATION
    }

    /** Marks the fragment's place in a context. */
    public static final String FRAGMENT = "…";

    public static final int UNKNOWN_OPERATOR = -1;

    private static final Map<Grammar, LanguageFacts> LOADED = new ConcurrentHashMap<>();

    private final Map<Role, List<String>> kindNames = new EnumMap<>(Role.class);
    private final List<List<String>> alikeNames = new ArrayList<>();
    private final List<String> contexts = new ArrayList<>(List.of(FRAGMENT));
    private final Map<String, Integer> ranks = new HashMap<>();
    private final Set<Integer> unchainedRanks = new HashSet<>();
    private List<Pattern> operatorLevels = List.of();
    private Set<String> statementKeywords = Set.of();
    private Set<String> fusingPairs = Set.of();
    private String emptyStatement = "";
    private boolean marksSingleTuples;

    // By kind: a bit for each role, and the kind that stands for all those alike.
    private final int[] roles;
    private final int[] representatives;

    private LanguageFacts(Grammar grammar) {
        if (grammar.language instanceof Language builtIn) {
            LanguageTable.describe(builtIn, this);
        }
        Map<String, Set<Role>> rolesByName = new HashMap<>();
        kindNames.forEach((role, names) -> names.forEach(name -> rolesByName
                .computeIfAbsent(name, key -> EnumSet.noneOf(Role.class))
                .add(role)));
        Map<String, String> leaders = new HashMap<>();
        alikeNames.forEach(names -> names.forEach(name -> leaders.put(name, names.get(0))));
        Map<String, Integer> firstKinds = new HashMap<>();
        roles = new int[grammar.kindCount()];
        representatives = new int[roles.length];
        for (int kind = 0; kind < roles.length; kind++) {
            String name = grammar.isNamed(kind) ? grammar.kindName(kind) : "";
            for (Role role : rolesByName.getOrDefault(name, Set.of())) {
                roles[kind] |= 1 << role.ordinal();
            }
            Integer earlier = name.isEmpty() ? null : firstKinds.putIfAbsent(leaders.getOrDefault(name, name), kind);
            representatives[kind] = earlier == null ? kind : earlier;
        }
    }

    public static LanguageFacts of(Grammar grammar) {
        return LOADED.computeIfAbsent(grammar, LanguageFacts::new);
    }

    public static LanguageFacts of(Language language) {
        return of(Grammar.of(language));
    }

    /** Returns the region that a node lies in. */
    public static Region regionOf(FlatTree tree, int node) {
        LanguageFacts facts = of(tree.grammar);
        int literal = facts.literalAround(tree, node);
        if (literal == FlatTree.NONE) {
            return Region.CODE;
        }
        return facts.is(Role.COMMENT, tree, literal) ? Region.COMMENT : Region.STRING;
    }

    /** Whether a node is a named function, method or constructor. */
    public static boolean isFunction(FlatTree tree, int node) {
        return of(tree.grammar).is(Role.FUNCTION, tree, node);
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

    public boolean is(Role role, FlatTree tree, int node) {
        int kind = tree.kind(node);
        return kind < roles.length && (roles[kind] & 1 << role.ordinal()) != 0;
    }

    /** Whether any kind of this language has a role. */
    public boolean has(Role role) {
        return kindNames.containsKey(role);
    }

    /** Returns one number for all the kinds that the same code gets in different places, such as a list and its pattern. */
    public int representative(int kind) {
        return kind < representatives.length ? representatives[kind] : kind;
    }

    /** Returns the sources in which a fragment is tried, each with {@link #FRAGMENT} in its place. */
    public List<String> contexts() {
        return List.copyOf(contexts);
    }

    /** Returns the statement that does nothing, where {@link Role#NEVER_EMPTY} calls for one. */
    public String emptyStatement() {
        return emptyStatement;
    }

    /** Whether a word only starts statements. Anywhere else tree-sitter takes it for a name, and compilers refuse it. */
    public boolean isStatementKeyword(String word) {
        return statementKeywords.contains(word);
    }

    /** Whether compilers read two characters as one token even where tree-sitter reads two. */
    public boolean fuses(char first, char second) {
        return fusingPairs.contains("" + first + second);
    }

    /** Whether a tuple of one element needs a comma, without which it is only that element in parentheses. */
    public boolean marksSingleTuples() {
        return marksSingleTuples;
    }

    /** Returns how tightly a binary operator of a {@link Role#CHAIN} binds, from 0 up; or {@link #UNKNOWN_OPERATOR}. */
    public int precedenceOf(String operator) {
        for (int level = 0; level < operatorLevels.size(); level++) {
            if (operatorLevels.get(level).matcher(operator).matches()) {
                return level;
            }
        }
        return UNKNOWN_OPERATOR;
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
        return ranks.getOrDefault(operator, UNKNOWN_OPERATOR);
    }

    /** Whether two operators of a rank need parentheses between them. */
    public boolean forbidsChaining(int rank) {
        return unchainedRanks.contains(rank);
    }

    /** Returns every kind that the facts name. */
    List<String> namedKinds() {
        List<String> names = new ArrayList<>();
        kindNames.values().forEach(names::addAll);
        alikeNames.forEach(names::addAll);
        return names;
    }

    // LanguageTable fills the facts in through these, with words that spaces separate.

    LanguageFacts kinds(Role role, String names) {
        kindNames.computeIfAbsent(role, key -> new ArrayList<>()).addAll(List.of(names.split(" ")));
        return this;
    }

    LanguageFacts alike(String... groups) {
        for (String group : groups) {
            alikeNames.add(List.of(group.split(" ")));
        }
        return this;
    }

    LanguageFacts triedIn(String... sources) {
        contexts.addAll(List.of(sources));
        return this;
    }

    LanguageFacts keywords(String words) {
        statementKeywords = Set.of(words.split(" "));
        return this;
    }

    LanguageFacts fusing(String pairs) {
        fusingPairs = Set.of(pairs.split(" "));
        return this;
    }

    LanguageFacts markingSingleTuples() {
        marksSingleTuples = true;
        return this;
    }

    /** Takes a regex for the operators of each level, the loosest first. */
    LanguageFacts chained(String names, String... levels) {
        operatorLevels = Stream.of(levels).map(Pattern::compile).toList();
        return kinds(Role.CHAIN, names);
    }

    /** Takes the operators of each rank as {@link #rankOf} does, the loosest first. "alone" forbids chaining them. */
    LanguageFacts ranked(String... levels) {
        ranks.clear();
        for (int rank = 0; rank < levels.length; rank++) {
            for (String word : levels[rank].split(" ", -1)) {
                if (word.equals("alone")) {
                    unchainedRanks.add(rank);
                } else {
                    ranks.put(word, rank);
                }
            }
        }
        return this;
    }

    LanguageFacts filledWith(String statement, String names) {
        emptyStatement = statement;
        return kinds(Role.NEVER_EMPTY, names);
    }
}
