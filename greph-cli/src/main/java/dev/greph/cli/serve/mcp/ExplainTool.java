package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.JsonRecords;
import dev.greph.cli.flag.UsageException;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.run.StopSignal;
import dev.greph.internal.run.explain.Explainer;
import dev.greph.internal.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** {@code explain_pattern}: what {@code greph --explain} says. */
record ExplainTool(ServedRoots workspace) {
    private static final int MAX_CHARS = 3000;

    private static final ToolParameter PATH =
            ToolParameter.text("path", "A source file that the pattern should match in.");
    private static final ToolParameter LINE =
            ToolParameter.number("line", 1, Integer.MAX_VALUE, "The line of that file at which it should match.");

    Tool tool() {
        return new Tool(
                "explain_pattern",
                "Show how a pattern for search_code is read in a language. Given a path and a line, also say whether it matches"
                        + " there and, if not, at which node it fails.",
                ToolParameter.all(Queries.CODE, List.of(PATH, LINE, ServedRoots.TIMEOUT)),
                Schema.EXPLANATION,
                this::call);
    }

    private Map<String, Object> call(Arguments arguments, StopSignal cancellation) throws IOException {
        var explainer = new Explainer(workspace
                .request(Queries.code(arguments), WalkRequest.of(workspace.scope()), arguments, cancellation)
                .build());
        int line = arguments.number(LINE, 0);
        SourceLanguage language = Queries.language(arguments).orElse(null);
        if (arguments.asksFor(PATH)) {
            Source document = read(arguments);
            if (line > 0) {
                return answer(explainer.verdict(document, line));
            }
            language = language == null ? document.language() : language;
        } else if (line > 0) {
            throw new UsageException("line needs a path");
        }
        if (language == null) {
            throw new UsageException("explain_pattern needs a language, or the path of a source file");
        }
        return answer(explainer.readings(language));
    }

    private Source read(Arguments arguments) {
        String name = arguments.required(PATH);
        Path file = workspace.resolve(name);
        try {
            byte[] content = Boundary.readAllBytes(file, Boundary.of(workspace.scope()));
            return Source.of(SourceText.decode(OsStrings.of(file), content), content, file);
        } catch (IOException e) {
            throw new UsageException(name + (Files.isDirectory(file) ? ": it is a directory" : ": it cannot be read"));
        }
    }

    /** Shortens a long explanation in the middle, because its last lines say whether the pattern matches. */
    private static Map<String, Object> answer(String explanation) {
        String kept = ToolResult.shortened(explanation, MAX_CHARS);
        return kept.equals(explanation)
                ? JsonRecords.object("explanation", kept)
                : JsonRecords.object("explanation", kept, "explanation_cut", true);
    }
}
