package dev.greph.cli.serve.mcp;

import dev.greph.cli.serve.mcp.Page.Result;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.StopSignal;
import java.io.IOException;
import java.util.Map;

/** {@code search_code}: the matches of a code pattern, in the shape that {@code greph --json} gives them. */
record CodeSearchTool(ServedRoots workspace) {
    Tool tool() {
        return new Tool(
                "search_code",
                "Find code by its syntax, whatever its layout, and never in comments or strings. The pattern is code in which"
                        + " $A stands for one node and $$$ARGS for any number, as in '$LIST.size() == 0' or 'log($$$ARGS)'. Each"
                        + " result has its text, range and captures. If nothing matches, explain_pattern says why.",
                ToolParameter.all(Queries.CODE, FileSelection.PARAMETERS, Page.PARAMETERS),
                Schema.MATCHES,
                this::call);
    }

    private Map<String, Object> call(Arguments arguments, StopSignal cancellation) throws IOException {
        var page = new Page(workspace, arguments);
        WalkRequest files = new FileSelection(workspace, arguments).from(page.firstFile());
        return page.fill(
                workspace.request(Queries.code(arguments), files, arguments, cancellation),
                (file, passed, wanted) -> Result.of(
                        page.share(Hit.codeOf(file.matches()), file.entry().path()),
                        match -> records -> records.match(match)));
    }
}
