package dev.greph.cli.serve.mcp;

import dev.greph.internal.run.StopSignal;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Something that a client can call. Its name, description and parameters are all that a model learns of it. */
interface Tool {
    String name();

    String description();

    List<ToolParameter> parameters();

    /** Returns the JSON Schema of what {@link #call} returns. */
    Map<String, Object> outputSchema();

    /** Whether it changes files. */
    default boolean writes() {
        return false;
    }

    /** Returns the answer as JSON values. A fault in the arguments is a {@link dev.greph.cli.flag.UsageException}. */
    Map<String, Object> call(Arguments arguments, StopSignal cancellation) throws IOException;
}
