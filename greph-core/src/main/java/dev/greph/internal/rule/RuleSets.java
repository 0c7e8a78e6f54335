package dev.greph.internal.rule;

import dev.greph.code.RuleSet;
import dev.greph.internal.bytes.Requirement;
import java.util.function.Function;

/** Lets other packages ask a rule set what its public face leaves out. */
public final class RuleSets {
    private static volatile Function<RuleSet, Requirement> requirements = rules -> Requirement.NONE;

    private RuleSets() {}

    /** {@link RuleSet} calls this as it is loaded, and so before there is any set to ask about. */
    public static void introduce(Function<RuleSet, Requirement> requirementOf) {
        requirements = requirementOf;
    }

    /** Returns the literals without which a scan reports nothing. */
    public static Requirement requirementOf(RuleSet rules) {
        return requirements.apply(rules);
    }
}
