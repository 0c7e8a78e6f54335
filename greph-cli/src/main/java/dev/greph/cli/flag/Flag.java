package dev.greph.cli.flag;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One flag: its spellings, its help, and what it does to the state {@code S} of a command line being read. Actions
 * run in command-line order, so the last occurrence wins. A flag is not changed once it is in a table.
 */
public final class Flag<S> {
    /** Stands for a missing one-letter name. */
    public static final char NO_LETTER = 0;

    enum Arity {
        NONE,
        REQUIRED,
        /** Only in the form {@code --name=value}. */
        OPTIONAL
    }

    final List<String> names = new ArrayList<>(2);
    final Arity arity;
    final String label;
    String help = "";
    List<String> choices = List.of();

    @Nullable
    Flag<S> negation;

    private @Nullable Consumer<S> withoutValue;
    private @Nullable BiConsumer<S, String> withValue;

    private Flag(String name, char letter, Arity arity, String label) {
        if (letter != NO_LETTER) {
            names.add("-" + letter);
        }
        if (!name.isEmpty()) {
            names.add("--" + name);
        }
        this.arity = arity;
        this.label = label;
    }

    /** Returns a flag that takes no value. An empty name gives a flag that has only its letter. */
    public static <S> Flag<S> toggle(String name, char letter, String help, Consumer<S> action) {
        var flag = new Flag<S>(name, letter, Arity.NONE, "");
        flag.help = help;
        flag.withoutValue = action;
        return flag;
    }

    public static <S> Flag<S> toggle(String name, String help, Consumer<S> action) {
        return toggle(name, NO_LETTER, help, action);
    }

    /** Returns a flag that needs a value. The action refuses a bad one with a {@link UsageException}. */
    public static <S> Flag<S> valued(
            String name, char letter, String label, String help, BiConsumer<S, String> action) {
        var flag = new Flag<S>(name, letter, Arity.REQUIRED, label);
        flag.help = help;
        flag.withValue = action;
        return flag;
    }

    public static <S> Flag<S> valued(String name, String label, String help, BiConsumer<S, String> action) {
        return valued(name, NO_LETTER, label, help, action);
    }

    /** Returns a flag that is written {@code --name} or {@code --name=value}; the former means {@code implied}. */
    public static <S> Flag<S> optionallyValued(
            String name, String label, String implied, String help, BiConsumer<S, String> action) {
        var flag = new Flag<S>(name, NO_LETTER, Arity.OPTIONAL, label);
        flag.help = help;
        flag.withValue = action;
        flag.withoutValue = state -> action.accept(state, implied);
        return flag;
    }

    /** Returns a flag that turns a setting on, with a second long name that turns it off again. */
    public static <S> Flag<S> reversible(
            String name, char letter, String opposite, String help, BiConsumer<S, Boolean> setting) {
        return Flag.<S>toggle(name, letter, help, state -> setting.accept(state, true))
                .undoneBy(opposite, state -> setting.accept(state, false));
    }

    public static <S> Flag<S> reversible(String name, String opposite, String help, BiConsumer<S, Boolean> setting) {
        return reversible(name, NO_LETTER, opposite, help, setting);
    }

    /** Adds a long flag without a value that undoes this one. */
    public Flag<S> undoneBy(String opposite, Consumer<S> action) {
        negation = toggle(opposite, "", action);
        return this;
    }

    /** Adds another spelling, written with its dashes. */
    public Flag<S> alias(String spelling) {
        names.add(spelling);
        return this;
    }

    /** Names the usual values, for help and completions. The action still checks what it gets. */
    public Flag<S> choices(String... values) {
        choices = List.of(values);
        return this;
    }

    /** Returns the first long spelling, or the letter if there is none, with dashes. */
    public String name() {
        return names.get(
                names.size() > 1 && names.get(0).length() == 2 && names.get(1).length() > 2 ? 1 : 0);
    }

    /** Returns the placeholder for the value, such as {@code NUM}. */
    public String label() {
        return label;
    }

    /** Returns the help text, followed by the flag's choices and its opposite. */
    String description() {
        return help
                + (choices.isEmpty() ? "" : " One of: " + String.join(", ", choices) + ".")
                + (negation == null ? "" : " Undo: " + negation.name() + ".");
    }

    void apply(S state, @Nullable String value) {
        if (value != null && withValue != null) {
            withValue.accept(state, value);
        } else if (withoutValue != null) {
            withoutValue.accept(state);
        }
    }
}
