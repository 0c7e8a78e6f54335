package dev.greph.cli.serve.mcp;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A call's warnings, such as files that could not be read. Those past a limit of bytes are only counted. */
final class Warnings {
    private static final int MAX_BYTES = 4000;

    private final List<String> kept = new ArrayList<>();
    private int bytes;
    private int omitted;

    void add(String warning) {
        String shortened = ToolResult.shortened(warning);
        int size = Page.sizeOf(shortened);
        if (bytes + size <= MAX_BYTES) {
            kept.add(shortened);
            bytes += size;
        } else {
            omitted++;
        }
    }

    /** Adds the warnings to an answer, if there are any, and returns the answer. */
    Map<String, Object> addTo(Map<String, Object> answer) {
        if (!kept.isEmpty()) {
            answer.put("warnings", kept);
        }
        if (omitted > 0) {
            answer.put("warnings_omitted", omitted);
        }
        return answer;
    }
}
