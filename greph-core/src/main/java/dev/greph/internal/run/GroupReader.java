package dev.greph.internal.run;

import dev.greph.code.SourceText;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.MatchCursor;
import dev.greph.internal.text.match.TextMatcher;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the groups of text matches when they are asked for. Most callers never ask, and groups cost far more than the
 * match itself. The matches of one thread share a reader, and may be read on any other.
 */
public final class GroupReader {
    private final CompiledQuery query;
    private @Nullable TextMatcher matcher;
    private @Nullable MatchGroups current;

    GroupReader(CompiledQuery query) {
        this.query = query;
    }

    /** The groups of one match. */
    public final class MatchGroups {
        private final MatchCursor.Place place;

        MatchGroups(MatchCursor.Place place) {
            this.place = place;
        }

        /** Calls a function with a matcher that holds the match. */
        public <T> T read(SourceText source, Function<TextMatcher, T> reading) {
            synchronized (GroupReader.this) {
                if (matcher == null) {
                    matcher = query.matcher();
                }
                if (current != this) {
                    matcher.find(source.bytes(), place.from(), place.to(), place.at());
                    current = this;
                }
                return reading.apply(matcher);
            }
        }
    }
}
