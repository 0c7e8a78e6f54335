package dev.greph;

import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.QueryMatcher;
import dev.greph.text.TextPattern;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A text pattern together with its compiled form, which is made again after deserialisation. */
final class TextTerm implements Serializable {
    private static final long serialVersionUID = 1;

    final transient CompiledQuery compiled;
    private final TextPattern pattern;

    TextTerm(TextPattern pattern) {
        this(new CompiledQuery(pattern));
    }

    TextTerm(CompiledQuery compiled) {
        this.compiled = compiled;
        pattern = compiled.pattern;
    }

    /** Returns the literals without which the pattern has no match. */
    Requirement requirement() {
        return ((QueryMatcher) compiled.matcher()).requirement();
    }

    private Object readResolve() {
        return new TextTerm(pattern);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextTerm that && pattern.equals(that.pattern);
    }

    @Override
    public int hashCode() {
        return pattern.hashCode();
    }

    @Override
    public String toString() {
        return pattern.toString();
    }
}
