package dev.greph.cli.serve.mcp;

import dev.greph.cli.flag.UsageException;
import dev.greph.code.ParseLimitException;
import dev.greph.code.QueryException;
import dev.greph.internal.run.DeadlinePassed;
import dev.greph.internal.run.StopSignal;
import dev.greph.text.MatchLimitException;
import dev.greph.text.PatternException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a call. A failure is sent as a result with {@code isError}, since clients do not show protocol errors to the model.
 *
 * @param text the data as JSON, or what went wrong
 * @param data null if the call failed
 */
record ToolResult(String text, @Nullable Map<String, Object> data) {
    private static final int MAX_MESSAGE_CHARS = 600;

    static ToolResult of(Tool tool, Map<String, Object> arguments, StopSignal cancellation) {
        try {
            Map<String, Object> data = tool.handler().call(new Arguments(tool, arguments), cancellation);
            return new ToolResult(Protocols.JSON.writeValueAsString(data), data);
        } catch (DeadlinePassed e) {
            return failure("the call ran out of time, and changed nothing; name fewer paths, or raise timeout_seconds");
        } catch (CancellationException e) {
            return failure("the call was cancelled");
        } catch (PatternException e) {
            return failure((e.start() >= 0 ? "bad pattern: " : "") + e.getMessage());
        } catch (UsageException
                | QueryException
                | MatchLimitException
                | ParseLimitException
                | IOException
                | UncheckedIOException e) {
            return failure(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return failure("out of memory; name fewer paths");
        }
    }

    private static ToolResult failure(String message) {
        return new ToolResult(shortened(message), null);
    }

    /** Drops the middle of a long message, which may quote any amount of input before it gives the reason. */
    static String shortened(String message) {
        return shortened(message, MAX_MESSAGE_CHARS);
    }

    static String shortened(String message, int maxChars) {
        if (message.codePointCount(0, message.length()) <= maxChars) {
            return message;
        }
        return message.substring(0, message.offsetByCodePoints(0, maxChars / 2)) + " [...] "
                + message.substring(message.offsetByCodePoints(message.length(), -maxChars / 2));
    }

    boolean isError() {
        return data == null;
    }
}
