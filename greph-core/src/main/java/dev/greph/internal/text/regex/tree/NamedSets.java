package dev.greph.internal.text.regex.tree;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The classes that patterns refer to by name. Unknown names give null. */
public final class NamedSets {
    private static final Map<String, CharSet> DECODED = new ConcurrentHashMap<>();

    private NamedSets() {}

    /** Returns a POSIX class such as {@code alpha}, or {@code word} or {@code ascii}, over ASCII. */
    public static @Nullable CharSet ascii(String name) {
        String ranges = switch (name) {
            case "alnum" -> "09AZaz";
            case "alpha" -> "AZaz";
            case "ascii" -> "\0\177";
            case "blank" -> "\t\t  ";
            case "cntrl" -> "\0\37\177\177";
            case "digit" -> "09";
            case "graph" -> "!~";
            case "lower" -> "az";
            case "print" -> " ~";
            case "punct" -> "!/:@[`{~";
            case "space" -> "\t\r  ";
            case "upper" -> "AZ";
            case "word" -> "09AZ__az";
            case "xdigit" -> "09AFaf";
            default -> null;
        };
        return ranges == null ? null : CharSet.ranges(ranges);
    }

    /** Returns such a class as a family of tools defines it. */
    public static @Nullable CharSet of(ToolFamily family, String name) {
        String key = family.tablePrefix + name;
        CharSet wide = decode(key, EverydayTables.find(key));
        return wide == null ? ascii(name) : wide;
    }

    /** Returns what {@code \d}, {@code \s} or {@code \w} means, given its letter in either case. */
    public static CharSet shorthand(ToolFamily family, int letter) {
        int lower = Character.toLowerCase(letter);
        return Objects.requireNonNull(of(family, lower == 'd' ? "digit" : lower == 's' ? "space" : "word"));
    }

    /** Returns a binary property, a general category or a script, the last through {@code scriptProperty}. */
    public static @Nullable CharSet property(String name, String scriptProperty) {
        CharSet set = value("gc", name);
        set = set == null ? value("is", name) : set;
        return set == null ? value(scriptProperty, name) : set;
    }

    /** Returns the short name of a property that has values. */
    public static @Nullable String propertyName(String name) {
        return switch (loose(name)) {
            case "gc", "generalcategory" -> "gc";
            case "sc", "script" -> "sc";
            case "scx", "scriptextensions" -> "scx";
            case "gcb", "graphemeclusterbreak" -> "gcb";
            case "wb", "wordbreak" -> "wb";
            case "sb", "sentencebreak" -> "sb";
            case "age" -> "age";
            default -> null;
        };
    }

    /** Returns the characters with a value of the property that has this short name. */
    public static @Nullable CharSet value(String property, String value) {
        String key = property + "=" + loose(value);
        return decode(key, PropertyTables.find(key));
    }

    /** Applies rule UAX44-LM3. */
    private static String loose(String name) {
        String bare = name.replace(" ", "").replace("_", "").replace("-", "").toLowerCase(Locale.ROOT);
        return bare.startsWith("is") && !bare.equals("isc") ? bare.substring(2) : bare;
    }

    private static @Nullable CharSet decode(String key, String table) {
        CharSet set = DECODED.get(key);
        if (set == null && !table.isEmpty()) {
            var bounds = new int[table.length() / 2];
            for (int i = 0; i < bounds.length; i++) {
                bounds[i] = number(table, i);
            }
            set = CharSet.ofBounds(bounds);
            DECODED.put(key, set);
        }
        return set;
    }

    static int number(String table, int index) {
        return table.charAt(2 * index) << Character.SIZE | table.charAt(2 * index + 1);
    }
}
