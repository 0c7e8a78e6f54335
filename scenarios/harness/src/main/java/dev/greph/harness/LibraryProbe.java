package dev.greph.harness;

import dev.greph.Greph;
import dev.greph.cli.invocation.Invocation;
import dev.greph.files.FileWalk;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextMatch;
import dev.greph.text.TextQuery;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Stands in for a command, so that a scenario can hold the public API against a real tool. */
final class LibraryProbe {
    private LibraryProbe() {}

    /** Takes {@code -e REGEX PATH}, and prints {@code path:line:text}. */
    static int run(Invocation invocation) throws IOException {
        List<String> arguments = invocation.arguments();
        FileWalk files = FileWalk.builder()
                .workingDirectory(invocation.workingDirectory())
                .environment(invocation.environment())
                .operand(arguments.get(2))
                .build();
        var lines = new StringBuilder();
        try (Stream<TextMatch> matches = Greph.search(
                TextQuery.regex(arguments.get(1)), files, SearchOptions.defaults(), problem -> lines.append(problem))) {
            matches.forEach(match -> lines.append(match.path() + ":" + match.lineNumber() + ":" + match.text() + "\n"));
        }
        invocation.out().print(lines.toString());
        return lines.isEmpty() ? 1 : 0;
    }
}
