package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.CompiledPattern;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.tree.LanguageFacts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A pattern together with its {@linkplain LanguageFacts#respell other spellings}, such as a {@code require} for an
 * {@code import}. A template fits only the pattern as it was written, so a rewrite skips what the other spellings match.
 */
final class RespelledPattern implements CompiledPattern {
    private final LenientPattern written;
    private final List<LenientPattern> others;

    RespelledPattern(LenientPattern written, List<LenientPattern> others) {
        this.written = written;
        this.others = others;
    }

    @Override
    public int match(int node, Bindings bindings) {
        return matches(node, bindings, Continuation.DONE) ? node : NONE;
    }

    @Override
    public boolean matches(int node, Bindings bindings, Continuation rest) {
        if (written.matches(node, bindings, rest)) {
            return true;
        }
        Continuation marked = () -> ShapeMatcher.succeedsWithObstacle(node, bindings, rest);
        for (LenientPattern other : others) {
            if (other.matches(node, bindings, marked)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public @Nullable BitSet kinds() {
        BitSet all = written.kinds();
        for (LenientPattern other : others) {
            BitSet kinds = other.kinds();
            if (all == null || kinds == null) {
                return null;
            }
            all.or(kinds);
        }
        return all;
    }

    @Override
    public Requirement requirement() {
        List<Requirement> any = new ArrayList<>(List.of(written.requirement()));
        for (LenientPattern other : others) {
            any.add(other.requirement());
        }
        return new Requirement.Any(any);
    }

    @Override
    public void addVariables(Set<String> names) {
        written.addVariables(names);
    }

    @Override
    public List<String> readings() {
        List<String> trees = new ArrayList<>(written.readings());
        for (LenientPattern other : others) {
            trees.addAll(other.readings());
        }
        return trees;
    }
}
