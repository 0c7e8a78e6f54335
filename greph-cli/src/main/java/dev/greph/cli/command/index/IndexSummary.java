package dev.greph.cli.command.index;

import static dev.greph.internal.check.TextReport.counted;

import dev.greph.index.IndexStats;
import dev.greph.internal.bytes.OsStrings;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** An index's figures, in words. */
final class IndexSummary {
    private static final List<String> UNITS = List.of("kB", "MB", "GB", "TB");

    private IndexSummary() {}

    static String built(IndexStats stats) {
        return "indexed " + counted(stats.files(), "file") + " (" + size(stats.sourceBytes()) + ") of "
                + OsStrings.of(stats.root()) + " in " + size(stats.textBytes() + stats.syntaxBytes());
    }

    static String refreshed(IndexStats stats) {
        return "refreshed " + OsStrings.of(stats.root()) + ": " + counted(stats.changedFiles(), "file")
                + " new, changed or gone";
    }

    static List<String> table(IndexStats stats) {
        long share = Math.round(100.0 * stats.textBytes() / Math.max(1, stats.sourceBytes()));
        return List.of(
                "root:     " + OsStrings.of(stats.root()),
                "files:    " + stats.files(),
                "source:   " + size(stats.sourceBytes()),
                "text:     " + size(stats.textBytes()) + " (" + share + "% of the source)",
                "syntax:   " + (stats.hasSyntax() ? size(stats.syntaxBytes()) : "none"),
                "age:      " + age(Duration.between(stats.written(), Instant.now())),
                "changed:  " + counted(stats.changedFiles(), "file"));
    }

    private static String age(Duration age) {
        return age.toDays() > 1
                ? counted(age.toDays(), "day")
                : age.toHours() > 1 ? counted(age.toHours(), "hour") : counted(Math.max(0, age.toMinutes()), "minute");
    }

    private static String size(long bytes) {
        double amount = bytes;
        int unit = -1;
        while (amount >= 1000 && unit + 1 < UNITS.size()) {
            amount /= 1000;
            unit++;
        }
        return unit < 0 ? counted(bytes, "byte") : Math.round(10 * amount) / 10.0 + " " + UNITS.get(unit);
    }
}
