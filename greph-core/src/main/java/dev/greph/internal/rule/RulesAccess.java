package dev.greph.internal.rule;

import dev.greph.internal.bytes.Requirement;
import java.util.function.Function;

/**
 * Lets the deprecated {@code Indexes.plan} ask a {@code Rules} for its literals, which are no part of the API. The rules
 * are an {@code Object} here, since this package lies below theirs.
 */
public final class RulesAccess {
    private static volatile Function<Object, Requirement> requirements = rules -> Requirement.NONE;

    private RulesAccess() {}

    /** {@code Rules} calls this as it is loaded, and so before there is any set to ask about. */
    public static void register(Function<Object, Requirement> requirementOf) {
        requirements = requirementOf;
    }

    public static Requirement requirementOf(Object rules) {
        return requirements.apply(rules);
    }
}
