package dev.greph.internal.lang.java.lombok;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.lombok.ExpandedSource.InsertionEnd;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Inserts the declarations that Lombok would generate into sources. It belongs to one thread. */
public final class LombokExpander {
    private static final Requirement PACKAGE = Requirement.of("lombok.");

    /** The logger's type for each annotation. It is one string because the Shade plugin would relocate a bare class name. */
    private static final Map<String, String> LOGGER_TYPES =
            """
            CommonsLog org.apache.commons.logging.Log
            Flogger com.google.common.flogger.FluentLogger
            JBossLog org.jboss.logging.Logger
            Log java.util.logging.Logger
            Log4j org.apache.log4j.Logger
            Log4j2 org.apache.logging.log4j.Logger
            Slf4j org.slf4j.Logger
            XSlf4j org.slf4j.ext.XLogger
            """.lines().map(line -> line.split(" ", 2)).collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));

    private static final Set<String> LOCAL_DECLARATIONS =
            Set.of("local_variable_declaration", "enhanced_for_statement", "resource");

    private final @Nullable Boundary boundary;
    private final Map<Optional<Path>, LombokConfig> configsByDirectory = new HashMap<>();

    /** Takes the boundary outside which no {@code lombok.config} is read. */
    public LombokExpander(@Nullable Boundary boundary) {
        this.boundary = boundary;
    }

    /** A quick test that is true of every source that imports or names anything of Lombok. */
    public static boolean mayUseLombok(String text) {
        return text.contains("lombok.");
    }

    /** Does the same test without decoding the source. */
    public static boolean mayUseLombok(FlatTree tree) {
        return PACKAGE.isMetBy(tree.source.bytes());
    }

    /** Expands a source. Its file, if it has one, tells which {@code lombok.config} applies. */
    public ExpandedSource expand(String text, @Nullable Path path) {
        if (!mayUseLombok(text)) {
            return ExpandedSource.unchanged(text);
        }
        LombokConfig config = configsByDirectory.computeIfAbsent(
                Optional.ofNullable(path)
                        .map(file -> file.toAbsolutePath().normalize().getParent()),
                directory -> LombokConfig.of(directory.orElse(null), boundary));
        SourceText source = SourceText.of(text);
        FlatTree tree = TreeParser.parseOnce(Grammar.of(Language.JAVA), source);
        var file = new LombokFile(tree, config);
        NavigableMap<Integer, Integer> inferredTypes = new TreeMap<>();
        for (int node = 0; node < tree.size(); node++) {
            int type = LOCAL_DECLARATIONS.contains(tree.kindName(node)) ? file.tree.child(node, "type") : NONE;
            String name = type == NONE ? null : file.lombokName(type);
            if ("val".equals(name) || "var".equals(name)) {
                inferredTypes.put(tree.start(type), tree.end(type));
            } else if (JavaNames.isTypeDeclaration(tree, node)) {
                expandClass(new SourceDeclaration(file, node));
            }
        }
        return apply(withVar(source, inferredTypes), !inferredTypes.isEmpty(), file.insertions);
    }

    private static void expandClass(SourceDeclaration type) {
        var body = new ClassBody(type);
        addModifiers(type, body);
        for (SourceDeclaration field : type.is("record_declaration") ? type.parameters() : body.fields()) {
            new Accessors(type, field).addTo(body);
        }
        new Constructors(type, body).addAll();
        new Builders(type, body).addAll();
        addLogger(type, body);
        addFieldNames(type, body);
        if ((type.has("Data") || type.has("EqualsAndHashCode")) && !type.hasKeyword("final")) {
            body.addMethod("protected boolean", "canEqual", List.of("java.lang.Object"));
        }
        body.insertIntoSource();
    }

    /** Makes fields final and members static, where that decides what else is generated or how a member can be reached. */
    private static void addModifiers(SourceDeclaration type, ClassBody body) {
        Annotation defaults = Objects.requireNonNullElse(type.annotation("FieldDefaults"), Annotation.EMPTY);
        boolean makesFinal =
                defaults.flag("makeFinal", type.has("Value") || type.file.config.isOn("fieldDefaults.defaultFinal"));
        String access = defaults.arguments().containsKey("level") ? defaults.modifier("level") : null;
        for (SourceDeclaration member : body.members) {
            if (type.has("UtilityClass") && !member.is("constructor_declaration")) {
                member.addKeyword("static");
            } else if (member.is("field_declaration") && !member.hasKeyword("static")) {
                if (makesFinal && !member.has("NonFinal")) {
                    member.assumeKeyword("final");
                }
                // A narrower access than the package's cannot change what a name means in code that compiles.
                if (access != null
                        && access.matches("public |protected ")
                        && !member.hasAccessModifier()
                        && !member.has("PackagePrivate")) {
                    member.addKeyword(access.strip());
                }
            }
        }
    }

    private static void addLogger(SourceDeclaration type, ClassBody body) {
        LombokConfig config = type.file.config;
        Map<String, String> loggerTypes = new HashMap<>(LOGGER_TYPES);
        // The declaration is `LoggerType Factory.create(NAME)`,
        // or `LoggerType.create(NAME)` for a type with its own factory.
        loggerTypes.put(
                "CustomLog", config.text("log.custom.declaration", "").replaceFirst("(\\s.*|\\.[^.(]*\\(.*)", ""));
        boolean isStatic = !config.text("log.fieldIsStatic", "true").equalsIgnoreCase("false");
        loggerTypes.forEach((annotation, loggerType) -> {
            Annotation log = type.annotation(annotation);
            if (log != null && !loggerType.isEmpty()) {
                String access = log.arguments().containsKey("access") ? log.modifier("access") : "private ";
                body.addField(
                        (access == null ? "" : access) + (isStatic ? "static final " : "final ") + loggerType,
                        config.text("log.fieldName", "log"),
                        " = null");
            }
        });
    }

    private static void addFieldNames(SourceDeclaration type, ClassBody body) {
        Annotation annotation = type.annotation("FieldNameConstants");
        if (annotation == null) {
            return;
        }
        LombokConfig config = type.file.config;
        String name = annotation.text("innerTypeName", config.text("fieldNameConstants.innerTypeName", "Fields"));
        List<SourceDeclaration> fields = body.instanceFields().stream()
                .filter(field -> field.has("Include")
                        || !(field.has("Exclude") || annotation.flag("onlyExplicitlyIncluded", false)))
                .toList();
        List<String> constants = fields.stream()
                .map(field -> config.isOn("fieldNameConstants.uppercase")
                        ? field.name.replaceAll("(?<=\\P{Lu})(?=\\p{Lu})", "_").toUpperCase(Locale.ROOT)
                        : field.name)
                .toList();
        ClassBody nested = body.nested(name);
        if (!annotation.flag("asEnum", false)) {
            constants.forEach(constant ->
                    nested.addField("public static final java.lang.String", constant, " = \"" + constant + '"'));
            body.addNested("public static final class " + name, nested);
        } else if (nested.declaration == null) {
            body.addCode("public enum " + name + " { " + String.join(", ", constants) + " } ");
        }
    }

    /** Overwrites some ranges with {@code var} and spaces. No offset changes, in bytes or in chars, and no line break is lost. */
    private static SourceText withVar(SourceText source, Map<Integer, Integer> ranges) {
        byte[] bytes = source.bytes().clone();
        ranges.forEach((start, end) -> {
            for (int at = start; at < end; at++) {
                int index = at - start;
                boolean stays = bytes[at] < 0 || bytes[at] == '\n' || bytes[at] == '\r';
                bytes[at] = index < "var".length() ? (byte) "var".charAt(index) : stays ? bytes[at] : (byte) ' ';
            }
        });
        return new SourceText(source.name(), bytes);
    }

    private static ExpandedSource apply(
            SourceText source, boolean infersVariables, NavigableMap<Integer, StringBuilder> generated) {
        var text = new StringBuilder();
        NavigableMap<Long, InsertionEnd> insertions = new TreeMap<>();
        int copied = 0;
        long inserted = 0;
        for (Map.Entry<Integer, StringBuilder> each : generated.entrySet()) {
            text.append(source.text(copied, each.getKey()));
            copied = each.getKey();
            long start = text.length();
            text.append(each.getValue());
            insertions.put(start, new InsertionEnd(text.length(), start - inserted));
            inserted += each.getValue().length();
        }
        text.append(source.text(copied, source.bytes().length));
        return new ExpandedSource(text.toString(), infersVariables, insertions);
    }
}
