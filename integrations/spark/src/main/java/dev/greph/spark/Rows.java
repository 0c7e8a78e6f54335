package dev.greph.spark;

import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.apache.spark.sql.types.DataTypes.createMapType;

import dev.greph.Match;
import dev.greph.Node;
import dev.greph.code.Language;
import dev.greph.code.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import scala.jdk.javaapi.CollectionConverters;

/** The columns of the results, and how a match or a problem fills them. Users store these, so columns may only be added. */
final class Rows {
    static final String FINDING = "finding";
    static final String PROBLEM = "problem";
    static final String WARNING = "warning";

    static final StructType SCHEMA = new StructType()
            .add("kind", StringType, false)
            .add("source", StringType, false)
            .add("path", StringType, false)
            .add("line", IntegerType)
            .add("column", IntegerType)
            .add("end_line", IntegerType)
            .add("end_column", IntegerType)
            .add("text", StringType)
            .add("language", StringType)
            .add("rule", StringType)
            .add("severity", StringType)
            .add("message", StringType)
            .add("captures", createMapType(StringType, StringType, false));

    private Rows() {}

    /** Returns the rows for the matches of one file, of which there is at least one. */
    static List<Row> findings(String source, String path, List<Match> matches) {
        boolean named = isOfNamedRule(matches.get(0));
        String language = matches.get(0)
                .document()
                .language()
                .map(Language::name)
                .map(Rows::lower)
                .orElse(null);
        List<Row> rows = new ArrayList<>(matches.size());
        for (Match match : matches) {
            Span span = match.span();
            rows.add(RowFactory.create(
                    FINDING,
                    source,
                    path,
                    match.lineNumber(),
                    match.columnNumber(),
                    span.endLine() + 1,
                    span.endColumn() + 1,
                    match.text(),
                    language,
                    named ? match.rule().id() : null,
                    named ? lower(match.rule().severity().name()) : null,
                    named ? match.message() : null,
                    CollectionConverters.asScala(captures(match))));
        }
        return rows;
    }

    /** Returns a row of the kind {@link #PROBLEM} or {@link #WARNING}. */
    static Row note(String kind, String source, String path, String message) {
        return RowFactory.create(kind, source, path, null, null, null, null, null, null, null, null, message, null);
    }

    private static boolean isOfNamedRule(Match match) {
        try {
            return !match.rule().id().isEmpty();
        } catch (NoSuchElementException matchOfText) {
            return false;
        }
    }

    private static Map<String, String> captures(Match match) {
        Map<String, String> texts = new TreeMap<>(match.transformed());
        match.captures().forEach((name, node) -> texts.put(name, node.span().text()));
        match.listCaptures().forEach((name, nodes) -> texts.put(name, textOf(nodes)));
        return texts;
    }

    private static String textOf(List<Node> nodes) {
        if (nodes.isEmpty()) {
            return "";
        }
        Span first = nodes.get(0).span();
        return new Span(
                        first.source(),
                        first.start(),
                        nodes.get(nodes.size() - 1).span().end())
                .text();
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
