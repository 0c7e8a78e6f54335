package dev.greph.internal.run;

import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.PatternNeeds;
import dev.greph.internal.text.match.PatternSpec;
import dev.greph.internal.text.match.QueryMatcher;
import dev.greph.text.TextPattern;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A text pattern together with its compiled form, which is made again after deserialisation. */
public final class TextTerm implements Serializable {
    private static final long serialVersionUID = 1;

    public final transient CompiledQuery compiled;
    private final PatternSpec spec;

    /** Compiles a pattern exactly as it is specified, or throws {@link dev.greph.text.PatternException}. */
    public TextTerm(PatternSpec spec) {
        this.spec = spec;
        compiled = new CompiledQuery(spec);
    }

    /** Compiles a pattern as {@code greph} and the library do, with the settings that {@link PatternNeeds} chooses. */
    public static TextTerm of(TextPattern pattern) {
        return new TextTerm(PatternNeeds.adapt(pattern));
    }

    /** Returns the literals without which the pattern has no match. */
    Requirement requirement() {
        return ((QueryMatcher) compiled.matcher()).requirement();
    }

    private Object readResolve() {
        return new TextTerm(spec);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextTerm that && spec.equals(that.spec);
    }

    @Override
    public int hashCode() {
        return spec.hashCode();
    }

    @Override
    public String toString() {
        return spec.pattern().toString();
    }
}
