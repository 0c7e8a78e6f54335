package dev.greph.internal.code.tree;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One language's part of {@code operators.txt}, which has its operators as its specification ranks them. */
public record OperatorTable(String[] head, List<Operator> operators) {
    public record Operator(String form, int level, String grouping) {}

    public static List<OperatorTable> all() throws IOException {
        try (InputStream in = OperatorTable.class.getResourceAsStream("/rewrite/operators.txt")) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8).replaceAll("(?m)^#.*\n", "");
            return Arrays.stream(text.split("\n\n")).map(OperatorTable::parse).toList();
        }
    }

    private static OperatorTable parse(String table) {
        List<String[]> rows = table.lines().map(line -> line.split(" ¦ ", -1)).toList();
        List<Operator> operators = new ArrayList<>();
        for (int level = 1; level < rows.size(); level++) {
            for (int i = 1; i < rows.get(level).length; i++) {
                operators.add(new Operator(rows.get(level)[i], level, rows.get(level)[0]));
            }
        }
        return new OperatorTable(rows.get(0), operators);
    }

    @Override
    public String toString() {
        return head[0];
    }
}
