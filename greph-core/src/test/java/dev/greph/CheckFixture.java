package dev.greph;

import dev.greph.files.Scope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A source file with one finding, and the rules that find it. */
abstract class CheckFixture {
    static final Rules RULES = Rules.parse("""
            id: is-empty
            language: java
            severity: warning
            message: Use $L.isEmpty()
            note: It says what is meant.
            rule: {pattern: $L.size() == 0}
            fix: $L.isEmpty()
            ---
            id: no-log
            language: java
            message: Logs $A
            rule: {pattern: log($A)}
            """, "rules.yml");

    static final String OLD = "    boolean old() { return a.size() == 0; }\n";
    static final String COPY = OLD.replace("old", "copy");

    @TempDir
    Path root;

    Path baseline;

    @BeforeEach
    void writeSource() throws IOException {
        baseline = root.resolve("baseline.txt");
        write("src/A.java", OLD);
    }

    void write(String name, String members) throws IOException {
        new GitDirectory(root).write(name, "class A {\n" + members + "}\n");
    }

    Search search(String... operands) {
        return Search.rules(RULES)
                .under(Scope.of()
                        .withWorkingDirectory(root)
                        .withRoots(Stream.of(operands).map(Path::of).toList()));
    }

    Check check(String... operands) {
        return search(operands).check().baseline(Path.of("baseline.txt"));
    }

    static List<String> places(CheckReport report) {
        return report.findings().stream()
                .map(finding -> finding.file() + ":" + finding.line())
                .toList();
    }

    Check changed(Rules rules) {
        return Search.rules(rules)
                .under(Scope.of().withWorkingDirectory(root))
                .changedSince("HEAD")
                .check();
    }
}
