package dev.greph.cli.serve.mcp;

import dev.greph.Cancellation;
import dev.greph.Document;
import dev.greph.Search;
import dev.greph.cli.data.Records;
import dev.greph.cli.flag.UsageException;
import dev.greph.code.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** {@code explain_pattern}: what {@code greph --explain} says. */
record ExplainTool(Workspace workspace) implements Tool {
    private static final int MAX_CHARS = 3000;

    private static final Parameter PATH = Parameter.text("path", "A source file that the pattern should match in.");
    private static final Parameter LINE =
            Parameter.number("line", 1, Integer.MAX_VALUE, "The line of that file at which it should match.");

    @Override
    public String name() {
        return "explain_pattern";
    }

    @Override
    public String description() {
        return "Show how a pattern for search_code is read in a language. Given a path and a line, also say whether it matches"
                + " there and, if not, at which node it fails.";
    }

    @Override
    public List<Parameter> parameters() {
        return Parameter.all(Queries.CODE, List.of(PATH, LINE, Workspace.TIMEOUT));
    }

    @Override
    public Map<String, Object> call(Arguments arguments, Cancellation cancellation) throws IOException {
        Search search = workspace.supervised(Queries.code(arguments), arguments, cancellation);
        int line = arguments.number(LINE, 0);
        Language language = Queries.language(arguments).orElse(null);
        if (arguments.asksFor(PATH)) {
            Document document = read(arguments, cancellation);
            if (line > 0) {
                return answer(search.under(workspace.scope()).explain(document, line));
            }
            language = language == null ? document.language().orElse(null) : language;
        } else if (line > 0) {
            throw new UsageException("line needs a path");
        }
        if (language == null) {
            throw new UsageException("explain_pattern needs a language, or the path of a source file");
        }
        return answer(search.explain(language));
    }

    /** A search reads the file, since that keeps to the boundary. */
    private Document read(Arguments arguments, Cancellation cancellation) throws IOException {
        String name = arguments.required(PATH);
        if (Files.isDirectory(workspace.resolve(name))) {
            throw new UsageException(name + ": it is a folder");
        }
        List<Document> read = new ArrayList<>();
        Search one = Search.files().under(new Selection(workspace, arguments, List.of(name)).from(null));
        workspace.supervised(one, arguments, cancellation).run(() -> file -> !read.add(file.document()));
        if (read.isEmpty()) {
            throw new UsageException(name + ": it cannot be read");
        }
        return read.get(0);
    }

    /** The verdict comes last, so it is the middle of a long explanation that goes. */
    private static Map<String, Object> answer(String explanation) {
        String kept = Answer.shortened(explanation, MAX_CHARS);
        return kept.equals(explanation)
                ? Records.object("explanation", kept)
                : Records.object("explanation", kept, "explanation_cut", true);
    }
}
