package dev.greph.internal.text.regions;

import static dev.greph.internal.text.regions.Delimited.Feature.AFTER_BLANK;
import static dev.greph.internal.text.regions.Delimited.Feature.AFTER_INDENT;
import static dev.greph.internal.text.regions.Delimited.Feature.ESCAPES;
import static dev.greph.internal.text.regions.Delimited.Feature.INTERPOLATES;
import static dev.greph.internal.text.regions.Delimited.Feature.IN_TAG;
import static dev.greph.internal.text.regions.Delimited.Feature.MULTILINE;
import static dev.greph.internal.text.regions.Delimited.Feature.REPLACES_VALUE;
import static dev.greph.internal.text.regions.Delimited.Feature.STARTS_LINE;
import static dev.greph.internal.text.regions.Delimited.comment;
import static dev.greph.internal.text.regions.Delimited.name;
import static dev.greph.internal.text.regions.Delimited.string;

import java.util.List;
import java.util.Locale;

/** The comments and strings of each kind of file. Where one opening starts with another, the longer comes first. */
final class DelimiterTable {
    private static final List<Delimited> XML = List.of(
            comment("<!--", "-->", MULTILINE),
            string("<![CDATA[", "]]>", MULTILINE),
            string("\"", "\"", MULTILINE, IN_TAG),
            string("'", "'", MULTILINE, IN_TAG));

    private static final List<Delimited> PROPERTIES =
            List.of(comment("#", "", STARTS_LINE), comment("!", "", STARTS_LINE));

    private static final List<Delimited> GROOVY = List.of(
            comment("#!", "", STARTS_LINE),
            comment("//", ""),
            comment("/*", "*/", MULTILINE),
            string("\"\"\"", "\"\"\"", MULTILINE, ESCAPES, INTERPOLATES),
            string("'''", "'''", MULTILINE, ESCAPES),
            string("\"", "\"", ESCAPES, INTERPOLATES),
            string("'", "'", ESCAPES),
            string("$/", "/$", MULTILINE, INTERPOLATES),
            string("/", "/", ESCAPES, INTERPOLATES, REPLACES_VALUE));

    /** A doubled quote needs no rule: it ends one string and starts the next. */
    private static final List<Delimited> SQL = List.of(
            comment("--", ""), comment("/*", "*/", MULTILINE), string("'", "'", MULTILINE), name("\""), name("`"));

    private static final List<Delimited> TOML = List.of(
            comment("#", ""),
            string("\"\"\"", "\"\"\"", MULTILINE, ESCAPES),
            string("'''", "'''", MULTILINE),
            string("\"", "\"", ESCAPES),
            string("'", "'"));

    /**
     * The markup of a Vue or Svelte component, whose scripts and styles have {@linkplain #ofElement their own
     * delimiters}.
     */
    static final List<Delimited> COMPONENT = List.of(
            comment("<!--", "-->", MULTILINE),
            string("\"", "\"", MULTILINE, IN_TAG),
            string("'", "'", MULTILINE, IN_TAG));

    private static final List<Delimited> SCRIPT = List.of(
            comment("//", ""),
            comment("/*", "*/", MULTILINE),
            string("`", "`", MULTILINE, ESCAPES, INTERPOLATES),
            string("\"", "\"", ESCAPES),
            string("'", "'", ESCAPES),
            string("/", "/", ESCAPES, REPLACES_VALUE));

    /** The slashes of an unquoted URL follow a colon or a parenthesis, and so open no comment. */
    private static final List<Delimited> STYLE = List.of(
            comment("//", "", AFTER_BLANK),
            comment("/*", "*/", MULTILINE),
            string("\"", "\"", ESCAPES),
            string("'", "'", ESCAPES));

    private static final List<Delimited> C_LIKE = List.of(
            comment("//", ""),
            comment("/*", "*/", MULTILINE),
            string("\"\"\"", "\"\"\"", MULTILINE, ESCAPES),
            string("'''", "'''", MULTILINE, ESCAPES),
            string("\"", "\"", ESCAPES),
            string("'", "'", ESCAPES));

    private static final List<Delimited> DOCKERFILE =
            List.of(comment("#", "", AFTER_INDENT), string("\"", "\"", ESCAPES), string("'", "'"));

    private static final List<Delimited> MAKEFILE =
            List.of(comment("#", "", AFTER_BLANK, ESCAPES), string("\"", "\"", ESCAPES), string("'", "'"));

    private static final List<Delimited> SHELL_LIKE =
            List.of(comment("#", "", AFTER_BLANK), string("\"", "\"", ESCAPES), string("'", "'"));

    private static final List<Delimited> CMAKE = List.of(
            comment("#[[", "]]", MULTILINE),
            comment("#", ""),
            string("[[", "]]", MULTILINE),
            string("\"", "\"", MULTILINE, ESCAPES));

    private static final List<Delimited> HCL = List.of(
            comment("#", ""),
            comment("//", ""),
            comment("/*", "*/", MULTILINE),
            string("\"", "\"", ESCAPES, INTERPOLATES));

    private static final List<Delimited> INI = List.of(comment("#", "", AFTER_INDENT), comment(";", "", AFTER_INDENT));

    private static final List<Delimited> PATH_LIST = List.of(comment("#", "", STARTS_LINE));

    private static final List<Delimited> LUA = List.of(
            comment("--[[", "]]", MULTILINE),
            comment("--[=[", "]=]", MULTILINE),
            comment("--[==[", "]==]", MULTILINE),
            comment("--[===[", "]===]", MULTILINE),
            comment("--", ""),
            string("[[", "]]", MULTILINE),
            string("[=[", "]=]", MULTILINE),
            string("[==[", "]==]", MULTILINE),
            string("[===[", "]===]", MULTILINE),
            string("\"", "\"", ESCAPES),
            string("'", "'", ESCAPES));

    private DelimiterTable() {}

    /** Returns the delimiters within a component's {@code script} or {@code style}. */
    static List<Delimited> ofElement(String element) {
        return element.equals("script") ? SCRIPT : STYLE;
    }

    /** Returns the delimiters for a file, by its name; none if its kind is unknown. */
    static List<Delimited> forFile(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        List<Delimited> byExtension = forExtension(name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "");
        if (!byExtension.isEmpty()) {
            return byExtension;
        }
        // These keep their kind with any suffix, as in Dockerfile.dev and .env.local.
        int suffix = name.indexOf('.', 1);
        return switch (suffix < 0 ? name : name.substring(0, suffix)) {
            case "jenkinsfile" -> GROOVY;
            case "dockerfile", "containerfile" -> DOCKERFILE;
            case "makefile", "gnumakefile", "kbuild" -> MAKEFILE;
            case "cmakelists" -> CMAKE;
            case ".env" -> SHELL_LIKE;
            default -> List.of();
        };
    }

    private static List<Delimited> forExtension(String extension) {
        return switch (extension) {
            case "xml", "pom", "xsd", "xsl", "xslt", "wsdl", "fxml", "tld", "svg", "csproj", "plist" -> XML;
            case "properties" -> PROPERTIES;
            case "groovy", "gradle", "gvy" -> GROOVY;
            case "sql", "ddl" -> SQL;
            case "toml" -> TOML;
            case "vue", "svelte" -> COMPONENT;
            case "scss", "less" -> STYLE;
            case "proto", "dart", "sol", "jsonc", "json5" -> C_LIKE;
            case "dockerfile" -> DOCKERFILE;
            case "mk", "mak" -> MAKEFILE;
            case "env" -> SHELL_LIKE;
            case "cmake" -> CMAKE;
            case "tf", "tfvars", "hcl" -> HCL;
            case "ini", "cfg", "editorconfig" -> INI;
            case "gitignore", "gitattributes", "dockerignore" -> PATH_LIST;
            case "lua" -> LUA;
            default -> List.of();
        };
    }
}
