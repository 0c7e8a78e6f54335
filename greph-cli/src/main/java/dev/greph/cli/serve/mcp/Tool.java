package dev.greph.cli.serve.mcp;

import dev.greph.internal.run.StopSignal;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * Something that a client can call. Its name, description and parameters are all that a model learns of it.
 *
 * @param output the JSON Schema of what the handler returns
 */
record Tool(String name, String description, List<ToolParameter> parameters, Schema output, Handler handler) {
    interface Handler {
        /** Returns the answer as JSON values. A fault in the arguments is a {@link dev.greph.cli.flag.UsageException}. */
        Map<String, Object> call(Arguments arguments, StopSignal cancellation) throws IOException;
    }

    /** Whether it changes files. */
    boolean writes() {
        return name.equals(ApplyTool.NAME);
    }
}
