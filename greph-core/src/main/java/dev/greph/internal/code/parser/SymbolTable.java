package dev.greph.internal.code.parser;

import dev.greph.code.Language;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A grammar's kinds and fields, as its native library reported them to the build. Reading them from here spares a search
 * the loading of that library. {@code SymbolWriter}, in {@code src/build}, describes the format.
 */
public final class SymbolTable {
    private static final Map<Language, SymbolTable> LOADED = new ConcurrentHashMap<>();

    private static final char NAMED = 'N';
    private static final char ANONYMOUS = 'A';
    private static final char SUPERTYPE = 'S';

    private final int stateCount;
    private final String types;
    private final String[] kindNames;
    private final List<String> fieldNames;
    private final Map<String, Integer> namedKinds = new HashMap<>(512);
    private final Map<String, Integer> anonymousKinds = new HashMap<>(256);

    private SymbolTable(String table) {
        String[] parts = table.split("\1", -1);
        stateCount = Integer.parseInt(parts[0]);
        types = parts[1];
        kindNames = parts[2].split("\2", -1);
        fieldNames = Arrays.asList(parts[3].split("\2"));
        for (int kind = 1; kind < kindNames.length; kind++) {
            char type = types.charAt(kind);
            if (type == NAMED || type == SUPERTYPE) {
                namedKinds.put(kindNames[kind], kind);
            } else if (type == ANONYMOUS) {
                anonymousKinds.put(kindNames[kind], kind);
            }
        }
    }

    /** Whether the build made a table for a language. It makes none on a platform that tree-sitter does not run on. */
    public static boolean exists(Language language) {
        return !text(language).isEmpty();
    }

    /** Returns the table of a language for which one {@link #exists}. */
    public static SymbolTable of(Language language) {
        SymbolTable table = LOADED.get(language);
        if (table == null) {
            table = new SymbolTable(text(language));
            LOADED.put(language, table);
        }
        return table;
    }

    private static String text(Language language) {
        return GrammarSymbols.of(language.name().toLowerCase(Locale.ROOT));
    }

    /** Returns the number of states in the grammar's parse table, which helps to tell its releases apart. */
    public int stateCount() {
        return stateCount;
    }

    public int kindCount() {
        return kindNames.length;
    }

    public String kindName(int kind) {
        return kindNames[kind];
    }

    public boolean isNamed(int kind) {
        return Character.toUpperCase(types.charAt(kind)) == NAMED;
    }

    /** Returns the number that the nodes with a name have, or 0. A supertype, such as {@code expression}, counts as named. */
    public int kind(String name, boolean named) {
        return (named ? namedKinds : anonymousKinds).getOrDefault(name, 0);
    }

    /** Returns the names of the fields in the order of their numbers, which start at 1. */
    public List<String> fieldNames() {
        return fieldNames;
    }

    /** Returns the number of a field, or 0. */
    int field(String name) {
        return fieldNames.indexOf(name) + 1;
    }
}
