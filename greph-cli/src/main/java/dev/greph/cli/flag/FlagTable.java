package dev.greph.cli.flag;

import dev.greph.cli.invocation.Invocation;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** All the flags of a command, under the headings that its help shows. */
public final class FlagTable<S> {
    /** Flags that belong together. */
    public record Section<S>(String heading, List<Flag<S>> flags) {}

    final List<Section<S>> sections;
    private final Map<String, Flag<S>> bySpelling = new LinkedHashMap<>(512);

    public FlagTable(List<Section<S>> sections) {
        this.sections = sections;
        for (Section<S> section : sections) {
            for (Flag<S> flag : section.flags()) {
                register(flag);
                if (flag.negation != null) {
                    register(flag.negation);
                }
            }
        }
    }

    private void register(Flag<S> flag) {
        for (String spelling : flag.names) {
            if (bySpelling.put(spelling, flag) != null) {
                throw new IllegalArgumentException("two flags are spelled " + spelling);
            }
        }
    }

    /** Returns every spelling of every flag, with dashes. */
    public Set<String> spellings() {
        return Collections.unmodifiableSet(bySpelling.keySet());
    }

    /**
     * Applies the flags among an invocation's arguments to {@code state}, in order, and returns the operands. Any operand or
     * value may be a path, so each goes through {@link Invocation#requireAccessTo}.
     *
     * @throws UsageException for the first thing that is wrong
     */
    public List<String> parse(Invocation invocation, S state, FlagDialect dialect) {
        return new FlagParser<>(bySpelling, dialect, invocation, state).parse();
    }
}
