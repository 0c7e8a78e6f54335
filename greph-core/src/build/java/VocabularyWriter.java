import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Numbers the kinds and fields that each of our parsers uses, and writes them as constants, which {@code switch} needs.
 *
 * <p>A file in {@code src/build/vocabularies} is named after its language's package. It has two sections, the kinds and
 * then the fields, each headed by the name of its class in brackets. A section lists names as {@code Vocabulary} takes
 * them, and they are numbered from 1 in that order. A constant is the name in upper case, unless it is given first, as in
 * {@code PLUS='+}. A line that starts with {@code //} is a comment.
 */
public final class VocabularyWriter {
    private static final Pattern SECTIONS = Pattern.compile("(?s)\\s*\\[(\\w+)](.*)\\n\\[(\\w+)](.*)");
    private static final Pattern ENTRY = Pattern.compile("(?:([A-Z_]+)=)?(['#]?(\\S+))");

    private static final String SOURCE = """
            package %s;

            /** VocabularyWriter generates this class from {@code src/build/vocabularies}. */
            final class %s {
            %s
                private %2$s() {}
            }
            """;

    private static final String VOCABULARY = """
                static final int END = dev.greph.internal.code.parser.Tokens.END;
                static final dev.greph.internal.code.parser.Vocabulary VOCABULARY =
                        new dev.greph.internal.code.parser.Vocabulary(NAMES, %s.NAMES);
            """;

    private VocabularyWriter() {}

    /** Takes the directory of the vocabularies, and the one for generated sources. */
    public static void main(String[] arguments) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of(arguments[0]), "*.txt")) {
            for (Path file : files) {
                String language = file.getFileName().toString().replace(".txt", "");
                String packageName = "dev.greph.internal.lang." + language + ".parser";
                Path directory = Files.createDirectories(Path.of(arguments[1], packageName.split("\\.")));
                Matcher sections = SECTIONS.matcher(Files.readString(file).replaceAll("(?m)^//.*", ""));
                if (!sections.matches()) {
                    throw new IOException(file + " must have a section of kinds and one of fields");
                }
                String vocabulary = VOCABULARY.formatted(sections.group(3));
                write(directory, packageName, sections.group(1), constants(sections.group(2)) + vocabulary);
                write(directory, packageName, sections.group(3), constants(sections.group(4)));
            }
        }
    }

    private static String constants(String entries) {
        var members = new StringBuilder();
        List<String> names = new ArrayList<>();
        for (Matcher entry = ENTRY.matcher(entries); entry.find(); ) {
            names.add(entry.group(2).replace("\\", "\\\\").replace("\"", "\\\""));
            String constant =
                    entry.group(1) != null ? entry.group(1) : entry.group(3).toUpperCase(Locale.ROOT);
            members.append("    static final int %s = %s;\n".formatted(constant, names.size()));
        }
        return members + "    static final String NAMES = \"%s\";\n".formatted(String.join(" ", names));
    }

    private static void write(Path directory, String packageName, String name, String members) throws IOException {
        Path file = directory.resolve(name + ".java");
        String source = SOURCE.formatted(packageName, name, members);
        // An unchanged file keeps its time, so that nothing is compiled again.
        if (!Files.exists(file) || !Files.readString(file).equals(source)) {
            Files.writeString(file, source);
        }
    }
}
