package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.JsonRecords;
import dev.greph.cli.serve.mcp.Page.Result;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.lang.java.symbols.SymbolName;
import dev.greph.internal.lang.java.symbols.SymbolSearch;
import dev.greph.internal.lang.java.symbols.SymbolSearch.Relation;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.RunReport;
import dev.greph.internal.run.StopSignal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code find_uses}: the uses or the subtypes of a Java symbol, as the compiler resolves them. */
record UsesTool(ServedRoots workspace) {
    private static final int MAX_LINE_BYTES = 300;

    private static final ToolParameter SYMBOL = ToolParameter.text(
                    "symbol", "A Java symbol: a.b.Type, a.b.Type#field or a.b.Type#method(String,int).")
            .required();
    private static final ToolParameter SUBTYPES =
            ToolParameter.toggle("subtypes", "Find the classes that inherit from the type, and not its uses.");

    Tool tool() {
        return new Tool(
                "find_uses",
                "Find the uses of a Java type, field or method, or the subtypes of a type. The compiler resolves each name, so"
                        + " other symbols of the same name are left out. A name that it cannot resolve is listed in the warnings.",
                ToolParameter.all(List.of(SYMBOL, SUBTYPES), FileSelection.PARAMETERS, Page.PARAMETERS),
                Schema.LINES,
                this::call);
    }

    /** Returns a page of uses. Every page searches all the files, since an earlier page may have passed the declaration. */
    private Map<String, Object> call(Arguments arguments, StopSignal cancellation) throws IOException {
        var page = new Page(workspace, arguments);
        var search = new SymbolSearch(
                SymbolName.parse(arguments.required(SYMBOL)),
                arguments.isSet(SUBTYPES) ? Relation.SUBTYPES : Relation.USES);
        Request request = workspace
                .request(Query.of(search), new FileSelection(workspace, arguments).from(null), arguments, cancellation)
                .build();
        Map<Path, List<Result>> found = new LinkedHashMap<>();
        ResultVisitor visitor = ResultVisitor.of(page::note, file -> {
            Path path = file.entry().path();
            List<Result> uses = Result.of(file.matches(), hit -> describe(hit.span()));
            file.turn().deliver(0, () -> found.put(path, uses));
        });
        RunReport report = Pipeline.run(request, () -> visitor);
        page.addAll(found);
        return page.answer(report.warnings());
    }

    private static Result describe(Span use) {
        SourceText source = use.source();
        int start = source.lineStart(use.startLine());
        int length = source.lineEnd(use.startLine()) - start;
        Map<String, Object> described = JsonRecords.object(
                "line", use.startLine() + 1,
                "column", use.startColumn() + 1,
                "text",
                        source.text(start, start + Math.min(length, MAX_LINE_BYTES))
                                .stripTrailing());
        if (length > MAX_LINE_BYTES) {
            described.put("text_cut", true);
        }
        return records -> described;
    }
}
