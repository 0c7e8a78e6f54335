package dev.greph.internal.text.regions;

import static dev.greph.internal.text.regions.Delimited.Trait.ESCAPES;
import static dev.greph.internal.text.regions.Delimited.Trait.INTERPOLATES;
import static dev.greph.internal.text.regions.Delimited.Trait.IN_TAG;
import static dev.greph.internal.text.regions.Delimited.Trait.MULTILINE;
import static dev.greph.internal.text.regions.Delimited.Trait.REPLACES_VALUE;
import static dev.greph.internal.text.regions.Delimited.Trait.STARTS_LINE;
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

    private DelimiterTable() {}

    /** Returns the delimiters for a file, by its name; none if its kind is unknown. */
    static List<Delimited> forFile(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        return switch (name.equals("jenkinsfile")
                ? "groovy"
                : name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "") {
            case "xml", "pom", "xsd", "xsl", "xslt", "wsdl", "fxml", "tld", "svg" -> XML;
            case "properties" -> PROPERTIES;
            case "groovy", "gradle", "gvy" -> GROOVY;
            case "sql", "ddl" -> SQL;
            case "toml" -> TOML;
            default -> List.of();
        };
    }
}
