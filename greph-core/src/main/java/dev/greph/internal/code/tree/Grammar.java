package dev.greph.internal.code.tree;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.parser.SymbolTable;
import dev.greph.internal.code.tree.Misreadings.Remedy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSLanguage;
import org.treesitter.TSSymbolType;

/** One language's grammar, loaded on first use. A kind or a field is a small number. */
public final class Grammar {
    public static final int ERROR = 0xFFFF;

    private static final Set<String> OPENING_KEYWORDS =
            Set.of("try", "catch", "except", "finally", "while", "switch", "synchronized", "defer", "goto");
    private static final Map<SourceLanguage, Grammar> LOADED = new ConcurrentHashMap<>();

    public final SourceLanguage language;
    public final LanguageFacts facts;
    final RoleTable roles;
    private final Map<List<Role>, RoleSet> roleSets = new ConcurrentHashMap<>();

    /** Identifies this release of the grammar, so that trees cached by another release are not used. */
    final int fingerprint;

    /** Whether this is the result of {@link #withMacroArguments}. */
    final boolean parsesMacroArguments;

    private @Nullable Grammar macroVariant;
    private volatile @Nullable Remedy @Nullable [] remedies;

    private final String[] kindNames;
    private final BitSet namedKinds = new BitSet();
    private final BitSet identifierKinds = new BitSet();
    private final BitSet commentKinds = new BitSet();
    private final List<String> fieldNames = new ArrayList<>(List.of(""));
    private final @Nullable SymbolTable symbols;
    private volatile @Nullable TSLanguage binding;

    /** Asks the native library for its names. */
    Grammar(SourceLanguage language, TSLanguage binding) {
        this(language, binding, false);
    }

    private Grammar(SourceLanguage language, TSLanguage binding, boolean parsesMacroArguments) {
        this.language = language;
        this.binding = binding;
        symbols = null;
        this.parsesMacroArguments = parsesMacroArguments;
        kindNames = new String[binding.symbolCount()];
        for (int kind = 0; kind < kindNames.length; kind++) {
            TSSymbolType type = binding.symbolType(kind);
            define(kind, binding.symbolName(kind), type == TSSymbolType.TSSymbolTypeRegular);
        }
        for (int field = 1; field <= binding.fieldCount(); field++) {
            fieldNames.add(binding.fieldNameForId(field));
        }
        fingerprint = fingerprint(binding.stateCount());
        facts = LanguageFacts.of(language);
        roles = new RoleTable(this, facts);
    }

    /** Makes a grammar from the build's table, without the native library, which most searches never need. */
    private Grammar(Language language, SymbolTable symbols) {
        this.language = language;
        this.symbols = symbols;
        parsesMacroArguments = false;
        kindNames = new String[symbols.kindCount()];
        for (int kind = 0; kind < kindNames.length; kind++) {
            define(kind, symbols.kindName(kind), symbols.isNamed(kind));
        }
        fieldNames.addAll(symbols.fieldNames());
        fingerprint = fingerprint(symbols.stateCount());
        facts = LanguageFacts.of(language);
        roles = new RoleTable(this, facts);
    }

    private int fingerprint(int stateCount) {
        String name = language instanceof Language builtIn ? builtIn.name() : language.toString();
        return Objects.hash(name, Arrays.hashCode(kindNames), fieldNames, stateCount);
    }

    private void define(int kind, String name, boolean named) {
        kindNames[kind] = name;
        namedKinds.set(kind, named);
        identifierKinds.set(kind, named && name.endsWith("identifier"));
        commentKinds.set(kind, name.contains("comment"));
    }

    /** Returns a grammar, or throws {@link QueryException} for a language that has none. */
    public static Grammar of(SourceLanguage language) {
        if (!language.isSupported()) {
            throw new QueryException(language + " is not supported: there is no usable grammar for it");
        }
        return LOADED.computeIfAbsent(language, Grammar::load);
    }

    private static Grammar load(SourceLanguage language) {
        if (language instanceof CustomLanguage custom) {
            return new Grammar(custom, NativeLibraries.load(custom));
        }
        var builtIn = (Language) language;
        return SymbolTable.exists(builtIn)
                ? new Grammar(builtIn, SymbolTable.of(builtIn))
                : new Grammar(builtIn, NativeLibraries.load(builtIn));
    }

    /**
     * Returns the grammar by which Greph's dialect reads the language. In its trees, the arguments of a macro are code if they
     * parse as code. Kinds and fields keep their numbers.
     */
    public Grammar withMacroArguments() {
        if (parsesMacroArguments || !(facts.definition instanceof MacroSyntax)) {
            return this;
        }
        synchronized (this) {
            Grammar variant = macroVariant == null ? new Grammar(language, binding(), true) : macroVariant;
            macroVariant = variant;
            return variant;
        }
    }

    /** Returns, for each kind, the remedy that the language's definition has for it, or null. */
    @Nullable
    Remedy[] remediesByKind(Misreadings definition) {
        @Nullable Remedy[] byKind = remedies;
        if (byKind == null) {
            Map<String, Remedy> byName = definition.remedies();
            byKind = new Remedy[kindCount()];
            for (int kind = 0; kind < byKind.length; kind++) {
                byKind[kind] = byName.get(isNamed(kind) ? kindName(kind) : "'" + kindName(kind));
            }
            remedies = byKind;
        }
        return byKind;
    }

    /** Says that a language has no grammar, and how to get one. */
    public static String whyUnsupported(SourceLanguage language) {
        return language + " is not supported: "
                + (LanguageFacts.of(language).has(Trait.NO_PUBLISHED_GRAMMAR)
                        ? "its makers publish no built grammar; name one of your own under customLanguages in sgconfig.yml"
                        : "it needs a grammar, which 'sg grammars' fetches");
    }

    /** Returns the language, or throws {@link IllegalStateException} if it is a custom one. */
    public Language builtIn() {
        return LanguageFacts.knownAs(language)
                .orElseThrow(() -> new IllegalStateException(language + " is a custom language"));
    }

    /** Returns what starts a metavariable. */
    public char metaVarChar() {
        return language instanceof CustomLanguage custom ? custom.metaVarChar() : '$';
    }

    /** Returns the native library's grammar, which for a language with a {@link SymbolTable} is loaded only now. */
    TSLanguage binding() {
        TSLanguage loaded = binding;
        return loaded != null ? loaded : loadBinding();
    }

    private synchronized TSLanguage loadBinding() {
        TSLanguage loaded = binding;
        if (loaded == null) {
            loaded = NativeLibraries.load(builtIn());
            if (new Grammar(language, loaded).fingerprint != fingerprint) {
                throw new QueryException(
                        "the class path has another release of the grammar for " + language + " than Greph needs");
            }
            binding = loaded;
        }
        return loaded;
    }

    /** Returns the named kind that has a name, or throws {@link QueryException}. */
    public int kind(String name) {
        int kind = name.equals("ERROR") ? ERROR : lookUp(name);
        if (kind == 0 || !kindName(kind).equals(name)) {
            throw new QueryException("`" + name + "` is not a kind of node in " + language);
        }
        return kind;
    }

    /** Returns 0 for an unknown name. */
    private int lookUp(String name) {
        return symbols != null ? symbols.kind(name, true) : binding().symbolForName(name, true);
    }

    /** Returns the field that has a name, or throws {@link QueryException}. */
    public int field(String name) {
        int field = fieldNames.indexOf(name);
        if (field <= 0) {
            throw new QueryException("`" + name + "` is not a field in " + language);
        }
        return field;
    }

    public String kindName(int kind) {
        return kind < kindNames.length ? kindNames[kind] : "ERROR";
    }

    public String fieldName(int field) {
        return fieldNames.get(field);
    }

    public int kindCount() {
        return kindNames.length;
    }

    public boolean isNamed(int kind) {
        return kind == ERROR || namedKinds.get(kind);
    }

    /**
     * Returns the keyword that a file must contain to have a node of a kind, or the empty string. This holds even after
     * error recovery: the parser inserts a missing token only to complete a construct, and these keywords complete
     * none.
     */
    public String keywordOf(int kind) {
        String keyword = kindName(kind).replaceFirst("_(statement|clause)$", "");
        return facts.has(Trait.FIXED_KEYWORDS) && OPENING_KEYWORDS.contains(keyword) ? keyword : "";
    }

    /** Whether the nodes of a kind have a role wherever they stand. */
    public boolean is(Role role, int kind) {
        return roles.has(role, kind);
    }

    public RoleSet anyOf(Role... some) {
        List<Role> key = List.of(some);
        RoleSet set = roleSets.get(key);
        if (set == null) {
            set = new RoleSet(roles, key, kindCount());
            roleSets.put(key, set);
        }
        return set;
    }

    /** Returns one number for all the kinds that are {@linkplain LanguageFacts#alike alike}. */
    public int representative(int kind) {
        return roles.representative(kind);
    }

    /** Whether a kind is one of those that identifiers have, which differ by context. */
    public boolean isIdentifier(int kind) {
        return identifierKinds.get(kind) || is(Role.IDENTIFIER, kind);
    }

    /** Whether the grammar has a keyword or some punctuation. */
    public boolean hasToken(String text) {
        for (int kind = 0; kind < kindNames.length; kind++) {
            if (!namedKinds.get(kind) && kindNames[kind].equals(text)) {
                return true;
            }
        }
        return false;
    }

    public boolean isComment(int kind) {
        return commentKinds.get(kind);
    }
}
