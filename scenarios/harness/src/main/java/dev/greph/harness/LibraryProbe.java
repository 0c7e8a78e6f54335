package dev.greph.harness;

import dev.greph.Search;
import dev.greph.cli.invocation.Invocation;
import dev.greph.files.Scope;
import dev.greph.text.TextMatch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Wraps the public API as a command, so that a scenario can compare it with a real tool. */
final class LibraryProbe {
    private LibraryProbe() {}

    /** Takes {@code -e REGEX PATH}, and prints {@code path:line:text}. */
    static int run(Invocation invocation) throws IOException {
        List<String> arguments = invocation.arguments();
        Scope files = invocation.scope().withRoots(List.of(Path.of(arguments.get(2))));
        var lines = new StringBuilder();
        try (Stream<TextMatch> matches =
                Search.text(arguments.get(1)).under(files).lines(problem -> lines.append(problem))) {
            matches.forEach(match -> lines.append(match.path() + ":" + match.lineNumber() + ":" + match.text() + "\n"));
        }
        invocation.out().print(lines.toString());
        return lines.isEmpty() ? 1 : 0;
    }
}
