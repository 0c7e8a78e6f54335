package dev.greph.internal.code.rule;

import dev.greph.code.CodePattern;
import dev.greph.code.Severity;
import dev.greph.code.SourceLanguage;
import java.io.Serializable;

/** What a rule is compiled from. It is all that is serialised of the rule, and decides whether two rules are equal. */
public record RuleDefinition(Origin origin, Severity severity) implements Serializable {
    /** The source of a rule. */
    public sealed interface Origin extends Serializable {
        CompiledRule compile();
    }

    record FromPattern(CodePattern pattern) implements Origin {
        @Override
        public CompiledRule compile() {
            return PatternRules.compile(pattern);
        }
    }

    record FromYaml(RuleFiles files, int index) implements Origin {
        @Override
        public CompiledRule compile() {
            return files.compiled().get(index);
        }
    }

    /** One of the rules that report on suppression comments. */
    record BuiltIn(String id, SourceLanguage language) implements Origin {
        @Override
        public CompiledRule compile() {
            return Suppressions.builtIn(id, language);
        }
    }

    public CompiledRule compile() {
        return origin.compile().withSeverity(severity);
    }
}
