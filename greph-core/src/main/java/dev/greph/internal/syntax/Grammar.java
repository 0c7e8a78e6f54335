package dev.greph.internal.syntax;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.treesitter.TSLanguage;
import org.treesitter.TSSymbolType;

/** One language's grammar, loaded on first use. A kind or a field is a small number. */
public final class Grammar {
    public static final int ERROR = 0xFFFF;

    private static final Set<Language> WITH_PLAIN_KEYWORDS = Set.of(
            Language.JAVA,
            Language.JAVASCRIPT,
            Language.TYPESCRIPT,
            Language.TSX,
            Language.C,
            Language.CPP,
            Language.PYTHON,
            Language.GO);
    private static final Set<String> OPENING_KEYWORDS =
            Set.of("try", "catch", "except", "finally", "while", "switch", "synchronized", "defer", "goto");
    private static final Map<Language, Grammar> LOADED = new ConcurrentHashMap<>();

    public final Language language;
    final TSLanguage binding;

    /** Tells this release of the grammar from others, whose stored trees would be wrong. */
    final int fingerprint;

    private final String[] kindNames;
    private final BitSet namedKinds = new BitSet();
    private final BitSet commentKinds = new BitSet();
    private final List<String> fieldNames = new ArrayList<>(List.of(""));

    private Grammar(Language language) {
        this.language = language;
        binding = NativeLibraries.load(language);
        kindNames = new String[binding.symbolCount()];
        for (int kind = 0; kind < kindNames.length; kind++) {
            kindNames[kind] = binding.symbolName(kind);
            namedKinds.set(kind, binding.symbolType(kind) == TSSymbolType.TSSymbolTypeRegular);
            commentKinds.set(kind, kindNames[kind].contains("comment"));
        }
        for (int field = 1; field <= binding.fieldCount(); field++) {
            fieldNames.add(binding.fieldNameForId(field));
        }
        fingerprint = Objects.hash(language.name(), Arrays.hashCode(kindNames), fieldNames, binding.stateCount());
    }

    /** Returns a grammar, or throws {@link QueryException} for a language that has none. */
    public static Grammar of(Language language) {
        if (!language.isSupported()) {
            throw new QueryException(language + " is not supported: there is no usable grammar for it");
        }
        return LOADED.computeIfAbsent(language, Grammar::new);
    }

    /** Returns the named kind that has a name, or throws {@link QueryException}. */
    public int kind(String name) {
        int kind = name.equals("ERROR") ? ERROR : binding.symbolForName(name, true);
        if (kind == 0 || !kindName(kind).equals(name)) {
            throw new QueryException("`" + name + "` is not a kind of node in " + language);
        }
        return kind;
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

    int kindCount() {
        return kindNames.length;
    }

    public boolean isNamed(int kind) {
        return kind == ERROR || namedKinds.get(kind);
    }

    /**
     * Returns the keyword without which a file has no node of a kind, or the empty string. The parser makes a missing token
     * up only where that completes something, and none of these does.
     */
    public String keywordOf(int kind) {
        String keyword = kindName(kind).replaceFirst("_(statement|clause)$", "");
        return WITH_PLAIN_KEYWORDS.contains(language) && OPENING_KEYWORDS.contains(keyword) ? keyword : "";
    }

    public boolean isComment(int kind) {
        return commentKinds.get(kind);
    }
}
