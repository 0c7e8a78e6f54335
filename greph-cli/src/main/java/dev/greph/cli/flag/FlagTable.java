package dev.greph.cli.flag;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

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
     * Applies the flags among {@code arguments} to {@code state}, in order, and returns the operands.
     *
     * @throws UsageException for the first thing that is wrong
     */
    public List<String> parse(List<String> arguments, S state, Dialect dialect) {
        var splitter = new WordSplitter<>(bySpelling, dialect, arguments);
        UsageException malformed = null;
        try {
            splitter.split();
        } catch (UsageException e) {
            malformed = e;
        }
        for (Use use : uses(splitter.words)) {
            Flag<S> flag = Objects.requireNonNull(bySpelling.get(use.spelling));
            try {
                flag.apply(state, use.value);
            } catch (UsageException refusal) {
                throw use.value == null
                        ? dialect.refused(flag, use.spelling, refusal)
                        : dialect.badValue(flag, use.spelling, use.value, refusal);
            }
        }
        if (malformed != null) {
            throw malformed;
        }
        return splitter.operands;
    }

    private record Use(String spelling, @Nullable String value) {}

    /** Models only the flags that occur, since each one in a picocli model costs start-up. */
    private static List<Use> uses(List<String> words) {
        var recorder = new Recorder();
        if (words.isEmpty()) {
            return recorder.uses;
        }
        CommandSpec spec = CommandSpec.create().interpolateVariables(false);
        spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
        for (String word : words) {
            if (!word.startsWith(WordSplitter.VALUE_MARK) && !spec.optionsMap().containsKey(word)) {
                spec.addOption(
                        OptionSpec.builder(word).parameterConsumer(recorder).build());
            }
        }
        new CommandLine(spec).parseArgs(words.toArray(new String[0]));
        return recorder.uses;
    }

    /** Keeps occurrences in order, which picocli's own results do not. */
    private static final class Recorder implements CommandLine.IParameterConsumer {
        final List<Use> uses = new ArrayList<>();

        @Override
        @SuppressWarnings("JdkObsolete") // The signature is picocli's.
        public void consumeParameters(Stack<String> rest, ArgSpec option, CommandSpec command) {
            boolean valued = !rest.isEmpty() && rest.peek().startsWith(WordSplitter.VALUE_MARK);
            uses.add(new Use(
                    ((OptionSpec) option).longestName(), valued ? rest.pop().substring(1) : null));
        }
    }
}
