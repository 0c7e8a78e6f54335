package dev.greph.cli.flag;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.OptionSpec;

/** Describes a table's flags to picocli, which lays out all help texts and parses the command line of {@code greph-index}. */
public final class PicocliModel {
    static {
        // picocli would otherwise look through every jar for Groovy, and load a converter for each type that it knows.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", ".*");
    }

    private PicocliModel() {}

    /** Returns a command with no flags, which takes every word literally. */
    public static CommandSpec command() {
        CommandSpec spec = CommandSpec.create().interpolateVariables(false);
        spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
        return spec;
    }

    /** Returns a command whose flags, as picocli meets them, are applied to {@code state}. */
    public static <S> CommandSpec command(FlagTable<S> table, S state) {
        CommandSpec spec = command();
        for (FlagTable.Section<S> section : table.sections) {
            for (Flag<S> flag : section.flags()) {
                ISetter action = new ISetter() {
                    @Override
                    public <T> @Nullable T set(T value) {
                        flag.apply(state, value instanceof String text ? text : null);
                        return null;
                    }
                };
                spec.addOption(
                        option(flag).setter(action).hasInitialValue(false).build());
            }
        }
        return spec;
    }

    static OptionSpec.Builder option(Flag<?> flag) {
        OptionSpec.Builder option =
                OptionSpec.builder(flag.names.toArray(new String[0])).description(flag.description());
        return flag.arity == Flag.Arity.NONE
                ? option.arity("0")
                : option.type(String.class)
                        .paramLabel(flag.label)
                        .arity(flag.arity == Flag.Arity.REQUIRED ? "1" : "0..1");
    }
}
