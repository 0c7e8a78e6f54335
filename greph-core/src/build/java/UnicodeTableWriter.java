import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.UnicodeSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * Writes the Unicode tables as Java source, so that they cost nothing at start-up and are the same on every JDK. A table
 * is a string that holds each number as two chars.
 */
public final class UnicodeTableWriter {
    private static final String GNU_SPACE = "[[:White_Space:]-[\\u0085\\u00a0\\u2007\\u202f]]";
    private static final String GNU_ALNUM = "[[:Alphabetic:][:Nd:]]";
    private static final String GNU_PRINT = "[^[:Cn:][:Cc:][:Cs:][:Zl:][:Zp:]]";
    private static final String PERL_GRAPH = "[[[:L:][:M:][:N:][:P:][:S:][:Cf:]]-[\\u061c\\u180e\\u2066-\\u2069]]";
    private static final List<String> AGES =
            List.of(("1.1 2.0 2.1 3.0 3.1 3.2 4.0 4.1 5.0 5.1 5.2 6.0 6.1 6.2 6.3 7.0 8.0 "
                            + "9.0 10.0 11.0 12.0 12.1 13.0 14.0 15.0 15.1 16.0")
                    .split(" "));

    private final Map<String, UnicodeSet> sets = new LinkedHashMap<>();
    private final Set<String> taken = new LinkedHashSet<>();

    private UnicodeTableWriter() {}

    public static void main(String[] arguments) throws IOException {
        Path directory = Files.createDirectories(Path.of(arguments[0], "dev/greph/internal/text/regex/tree"));
        var common = new UnicodeTableWriter();
        common.addEveryday();
        write(
                directory,
                "EverydayTables",
                common.lookUp()
                        + constant("SIMPLE_FOLDS", orbits(c -> UCharacter.foldCase(c, true)))
                        + constant("UPPER_CASE_FOLDS", orbits(UCharacter::toUpperCase)));
        var all = new UnicodeTableWriter();
        all.addProperties();
        write(directory, "PropertyTables", all.lookUp());
    }

    private void addEveryday() {
        add("rust=word", "[[:Alphabetic:][:M:][:Nd:][:Pc:][:Join_Control:]]");
        add("rust=digit", "[:Nd:]");
        add("rust=space", "[:White_Space:]");
        add("gnu=word", "[_" + GNU_ALNUM + "]");
        add("gnu=alnum", GNU_ALNUM);
        add("gnu=alpha", "[" + GNU_ALNUM + "-[0-9]]");
        add("gnu=upper", "[[:Uppercase:][:Lt:]]");
        add("gnu=lower", "[[:Lowercase:]\\u01c5\\u01c8\\u01cb\\u01f2]");
        add("gnu=space", GNU_SPACE);
        add("gnu=blank", "[\\u0009[[:Zs:]&" + GNU_SPACE + "]]");
        add("gnu=cntrl", "[[:Cc:][:Zl:][:Zp:]]");
        add("gnu=print", GNU_PRINT);
        add("gnu=graph", "[" + GNU_PRINT + "-" + GNU_SPACE + "]");
        add("gnu=punct", "[" + GNU_PRINT + "-" + GNU_SPACE + "-" + GNU_ALNUM + "]");
        add("perl=word", "[[:L:][:N:][:Mn:][:Pc:]]");
        add("perl=digit", "[:Nd:]");
        add("perl=space", "[[:White_Space:]\\u180e]");
        add("perl=alnum", "[[:L:][:N:]]");
        add("perl=alpha", "[:L:]");
        add("perl=upper", "[:Lu:]");
        add("perl=lower", "[:Ll:]");
        add("perl=blank", "[[:Zs:]\\u0009\\u180e]");
        add("perl=cntrl", "[:Cc:]");
        add("perl=graph", PERL_GRAPH);
        add("perl=print", "[[:Zs:]\\u180e" + PERL_GRAPH + "]");
        add("perl=punct", "[[:P:][[:S:]&[:ASCII:]]]");
        add("perl=xdigit", "[:Hex_Digit:]");
    }

    private void addProperties() {
        add("gc=any", "[:Any:]");
        add("gc=ascii", "[:ASCII:]");
        add("gc=assigned", "[:Assigned:]");
        for (String category :
                ("L LC Lu Ll Lt Lm Lo M Mn Mc Me N Nd Nl No P Pc Pd Ps Pe Pi Pf Po S Sm Sc Sk So Z Zs Zl "
                                + "Zp C Cc Cf Co Cn")
                        .split(" ")) {
            int mask = UCharacter.getPropertyValueEnum(UProperty.GENERAL_CATEGORY_MASK, category);
            addValue("gc", UProperty.GENERAL_CATEGORY_MASK, UProperty.GENERAL_CATEGORY_MASK, mask);
        }
        addValues("sc", UProperty.SCRIPT, UProperty.SCRIPT);
        addValues("scx", UProperty.SCRIPT, UProperty.SCRIPT_EXTENSIONS);
        addValues("bc", UProperty.BIDI_CLASS, UProperty.BIDI_CLASS);
        addValues("gcb", UProperty.GRAPHEME_CLUSTER_BREAK, UProperty.GRAPHEME_CLUSTER_BREAK);
        addValues("wb", UProperty.WORD_BREAK, UProperty.WORD_BREAK);
        addValues("sb", UProperty.SENTENCE_BREAK, UProperty.SENTENCE_BREAK);
        for (String age : AGES) {
            add(List.of("age=" + age, "age=v" + age.replace(".", "")), new UnicodeSet("[:Age=" + age + ":]"));
        }
        for (int property = UProperty.BINARY_START; property <= UProperty.MODIFIER_COMBINING_MARK; property++) {
            int named = property;
            boolean posix = property >= UProperty.POSIX_ALNUM && property <= UProperty.POSIX_XDIGIT;
            if (!posix) {
                add(
                        names("is", choice -> UCharacter.getPropertyName(named, choice)),
                        new UnicodeSet().applyIntPropertyValue(property, 1));
            }
        }
    }

    private void addValues(String prefix, int naming, int property) {
        for (int value = 0; value <= UCharacter.getIntPropertyMaxValue(naming); value++) {
            addValue(prefix, naming, property, value);
        }
    }

    private void addValue(String prefix, int naming, int property, int value) {
        add(
                names(prefix, choice -> UCharacter.getPropertyValueName(naming, value, choice)),
                new UnicodeSet().applyIntPropertyValue(property, value));
    }

    private static List<String> names(String prefix, IntFunction<String> byChoice) {
        var names = new ArrayList<String>();
        try {
            for (int choice = 0; ; choice++) {
                String name = byChoice.apply(choice);
                if (name != null) {
                    names.add(prefix + "=" + name.replace("_", "").toLowerCase(Locale.ROOT));
                }
            }
        } catch (IllegalArgumentException pastLastAlias) {
            return names;
        }
    }

    private void add(String name, String expression) {
        add(List.of(name), new UnicodeSet(expression));
    }

    private void add(List<String> names, UnicodeSet set) {
        List<String> fresh = names.stream().filter(taken::add).toList();
        if (!fresh.isEmpty() && set.getRangeCount() > 0) {
            sets.put(String.join("\", \"", fresh), set.remove(0xD800, 0xDFFF));
        }
    }

    private String lookUp() {
        var source = new StringBuilder("static String find(String name) {\nreturn switch (name) {\n");
        sets.forEach((names, set) -> {
            var bounds = new ArrayList<Integer>();
            for (int i = 0; i < set.getRangeCount(); i++) {
                bounds.addAll(List.of(set.getRangeStart(i), set.getRangeEnd(i) + 1));
            }
            source.append("case \"" + names + "\" -> " + literal(bounds) + ";\n");
        });
        return source + "default -> \"\";\n};\n}\n";
    }

    /** Returns pairs of a character and the next one round the cycle of those with the same key, sorted. */
    private static List<Integer> orbits(IntUnaryOperator key) {
        Map<Integer, List<Integer>> byKey = new TreeMap<>();
        for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
            int shared = key.applyAsInt(c);
            if (shared != c) {
                byKey.computeIfAbsent(shared, first -> new ArrayList<>(List.of(first)))
                        .add(c);
            }
        }
        Map<Integer, Integer> next = new TreeMap<>();
        for (List<Integer> orbit : byKey.values()) {
            for (int i = 0; i < orbit.size(); i++) {
                next.put(orbit.get(i), orbit.get((i + 1) % orbit.size()));
            }
        }
        var pairs = new ArrayList<Integer>();
        next.forEach((from, to) -> pairs.addAll(List.of(from, to)));
        return pairs;
    }

    private static String constant(String name, List<Integer> numbers) {
        return "static final String " + name + " = " + literal(numbers) + ";\n";
    }

    private static String literal(List<Integer> numbers) {
        var text = new StringBuilder("\"");
        for (int number : numbers) {
            for (int half : new int[] {number >> 16, number & 0xFFFF}) {
                // Octal, because javac would read the Unicode escape of a quote or a line end as the real thing.
                text.append(half < 0x100 ? "\\%03o".formatted(half) : "\\u%04x".formatted(half));
            }
        }
        return text + "\"";
    }

    /** Leaves an unchanged file alone, which keeps the build incremental. */
    private static void write(Path directory, String name, String members) throws IOException {
        Path file = directory.resolve(name + ".java");
        String source =
                "package dev.greph.internal.text.regex.tree;\n\n/** Generated from the Unicode Character Database. */\n"
                        + "final class " + name + " {\nprivate " + name + "() {}\n" + members + "}\n";
        if (!Files.exists(file) || !Files.readString(file).equals(source)) {
            Files.writeString(file, source);
        }
    }
}
