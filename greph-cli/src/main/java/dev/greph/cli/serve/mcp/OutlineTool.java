package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.JsonRecords;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.serve.mcp.Page.Result;
import dev.greph.code.Symbol;
import dev.greph.internal.code.outline.SymbolLister;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.StopSignal;
import dev.greph.internal.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code outline}: what files declare. Members follow their item as results of their own, so that a page can end among them. */
record OutlineTool(ServedRoots workspace) {
    private static final ToolParameter PATH =
            ToolParameter.text("path", "A source file, or a directory of them.").required();
    private static final ToolParameter IMPORTS = ToolParameter.toggle("imports", "Also list the imports.");

    Tool tool() {
        return new Tool(
                "outline",
                "List the classes, functions and members that a source file declares, each with its signature and lines.",
                ToolParameter.all(List.of(PATH, IMPORTS, ServedRoots.TIMEOUT), Page.PARAMETERS),
                Schema.SYMBOLS,
                this::call);
    }

    private Map<String, Object> call(Arguments arguments, StopSignal cancellation) throws IOException {
        var page = new Page(workspace, arguments);
        String name = arguments.required(PATH);
        SymbolLister outliner = SymbolLister.standard()
                .listing(arguments.isSet(IMPORTS) ? SymbolLister.Items.ALL : SymbolLister.Items.STRUCTURE);
        WalkRequest files = new FileSelection(workspace, arguments, List.of(name)).from(page.firstFile());
        return page.fill(workspace.request(Query.NOTHING, files, arguments, cancellation), (file, passed, wanted) -> {
            if (file.language() != null && file.language().isSupported()) {
                return page.share(
                        resultsOf(outliner, file.source()), file.entry().path());
            } else if (file.isExplicit()) {
                throw new UsageException(name + ": there is no grammar for its language");
            }
            return List.of();
        });
    }

    private static List<Result> resultsOf(SymbolLister outliner, Source document) {
        List<Result> results = new ArrayList<>();
        for (Symbol item : outliner.outline(document.parsed)) {
            results.add(records -> describe(records, item, null));
            item.members().forEach(member -> results.add(records -> describe(records, member, item)));
        }
        return results;
    }

    private static Map<String, Object> describe(JsonRecords records, Symbol symbol, @Nullable Symbol parent) {
        Map<String, Object> described = JsonRecords.object(
                "line", symbol.span().startLine() + 1,
                "last_line", symbol.span().endLine() + 1,
                "type", symbol.isImport() ? "import" : symbol.type().toString());
        records.withText(described, "name", symbol.name());
        records.withText(described, "signature", symbol.signature());
        return parent == null ? described : records.withText(described, "parent", parent.name());
    }
}
