import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.StringJoiner;
import org.treesitter.TSLanguage;
import org.treesitter.TSSymbolType;

/**
 * Asks native grammars for the names of their kinds and fields, and writes those into a class. A class loads in
 * microseconds from the JVM's start-up cache, where a resource would take milliseconds.
 *
 * <p>A grammar's table is one string of four parts, separated by U+0001: the number of parse states, a letter for the type
 * of each kind, the names of the kinds, and the names of the fields. Names are separated by U+0002. The letters are N
 * (named), A (anonymous), S (supertype) and H (hidden). Where several kinds share a name, nodes only ever have one of
 * them, and the letters of the others are in lower case.
 */
public final class SymbolWriter {
    private static final String SOURCE = """
            package dev.greph.internal.code.parser;

            /** The names of some grammars' kinds and fields. SymbolWriter generates this class. */
            final class GrammarSymbols {
                private GrammarSymbols() {}

                /** Returns a grammar's table, or the empty string if there is none. */
                static String of(String language) {
                    return switch (language) {
            %s            default -> "";
                    };
                }
            }
            """;

    private SymbolWriter() {}

    /** Takes the directory for generated sources, and the languages. */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        var cases = new StringBuilder();
        for (String language : Arrays.asList(arguments).subList(1, arguments.length)) {
            try {
                cases.append("            case \"%s\" -> \"%s\";\n".formatted(language, escape(table(load(language)))));
            } catch (LinkageError e) {
                // Text search needs no native code, so the build goes on where tree-sitter does not run.
                System.err.println("The grammar for " + language + " does not load on this platform: " + e);
            }
        }
        Path file = Path.of(arguments[0], "dev/greph/internal/code/parser/GrammarSymbols.java");
        String source = SOURCE.formatted(cases);
        // An unchanged file keeps its time, so that nothing is compiled again.
        if (!Files.exists(file) || !Files.readString(file).equals(source)) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, source);
        }
    }

    private static TSLanguage load(String language) throws ReflectiveOperationException {
        String name = language.substring(0, 1).toUpperCase(Locale.ROOT) + language.substring(1);
        return (TSLanguage) Class.forName("org.treesitter.TreeSitter" + name)
                .getConstructor()
                .newInstance();
    }

    private static String table(TSLanguage grammar) {
        var types = new StringBuilder();
        var kinds = new StringJoiner("\2");
        for (int kind = 0; kind < grammar.symbolCount(); kind++) {
            types.append(type(grammar, kind));
            kinds.add(grammar.symbolName(kind));
        }
        var fields = new StringJoiner("\2");
        for (int field = 1; field <= grammar.fieldCount(); field++) {
            fields.add(grammar.fieldNameForId(field));
        }
        return grammar.stateCount() + "\1" + types + "\1" + kinds + "\1" + fields;
    }

    private static char type(TSLanguage grammar, int kind) {
        String name = grammar.symbolName(kind);
        TSSymbolType type = grammar.symbolType(kind);
        boolean isAnonymous = type == TSSymbolType.TSSymbolTypeAnonymous;
        boolean isPublic = grammar.symbolForName(name, !isAnonymous) == kind;
        if (type == TSSymbolType.TSSymbolTypeRegular) {
            return isPublic ? 'N' : 'n';
        } else if (isAnonymous) {
            return isPublic ? 'A' : 'a';
        }
        return isPublic ? 'S' : 'H';
    }

    private static String escape(String text) {
        var escaped = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (c < ' ' || c == '"' || c == '\\') {
                escaped.append("\\%03o".formatted((int) c));
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }
}
