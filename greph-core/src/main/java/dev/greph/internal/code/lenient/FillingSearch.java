package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.lenient.TrialParser.ParsedTrial;
import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Searches for other fillings with which a fragment parses, once the likeliest ones have failed in every context. */
final class FillingSearch {
    /**
     * How many contexts other fillings are tried in, and how many parses may bring no progress. A search without a language
     * pays this for each language in which the pattern makes no sense, and tree-sitter is slow on errors.
     */
    static final int USUAL_CONTEXTS = 2;

    private static final int PROMISING_CONTEXTS = 2;
    private static final int MAX_PARSES = 200;

    /** An own parser gives up at the first error, in microseconds. */
    private static final int MAX_OWN_PARSES = 6000;

    /** How many of the trials that got furthest are changed again, in each round of a search with an own parser. */
    private static final int BEAM_WIDTH = 36;

    /** How many of those may differ only in their context. */
    private static final int CONTEXTS_PER_BEAM = 4;

    /** An own parser looks ahead, so this many metavariables after the point where it stopped may be to blame too. */
    private static final int LOOKAHEAD = 2;

    private final TrialParser trials;
    private final byte[] pattern;
    private final List<Placeholder> variables;

    /** The trials that have failed so far. This search adds those that have a reading. */
    private final List<ParsedTrial> outcomes;

    private int parsesLeft;

    FillingSearch(TrialParser trials, List<ParsedTrial> outcomes) {
        this.trials = trials;
        this.outcomes = outcomes;
        pattern = trials.pattern;
        variables = trials.variables;
        parsesLeft = (trials.onlyOwnParser ? MAX_OWN_PARSES : MAX_PARSES) - outcomes.size();
    }

    void run() {
        List<ParsedTrial> starts = new ArrayList<>(outcomes);
        List<String> withoutLists = new ArrayList<>();
        for (Placeholder variable : variables) {
            withoutLists.add(variable.isList() ? "" : variable.fillings().get(0));
        }
        for (int i = 0;
                i < starts.size()
                        && (trials.onlyOwnParser || i < USUAL_CONTEXTS)
                        && Collections.frequency(withoutLists, "") > 1;
                i++) {
            ParsedTrial outcome = attempt(starts.get(i).trial().context, withoutLists);
            if (outcome.hasReading()) {
                outcomes.add(outcome);
            }
        }
        if (!trials.found.isEmpty()) {
            return;
        }
        if (trials.onlyOwnParser) {
            for (int round = 0; round < variables.size() && !starts.isEmpty(); round++) {
                parsesLeft = MAX_OWN_PARSES;
                starts = advance(starts);
            }
            return;
        }
        if (variables.get(0).start() == 0
                && variables.get(0).fillings().indexOf(Placeholder.modifierIn(trials.grammar.facts)) == 1) {
            // A fragment that starts with a modifier looks broken in every context, so none of them is promising.
            for (ParsedTrial start : starts) {
                change(start, 0, 1);
            }
            if (!trials.found.isEmpty()) {
                return;
            }
        }
        starts.subList(Math.min(USUAL_CONTEXTS, starts.size()), starts.size())
                .sort(Comparator.comparingInt(ParsedTrial::damage));
        starts = new ArrayList<>(starts.subList(0, Math.min(starts.size(), USUAL_CONTEXTS + PROMISING_CONTEXTS)));
        starts.sort(Comparator.comparingInt(ParsedTrial::damage));
        for (ParsedTrial start : starts) {
            parsesLeft = MAX_PARSES / starts.size();
            for (ParsedTrial best = start; best != null && !best.hasReading(); ) {
                best = improve(best);
            }
        }
    }

    /**
     * Changes one filling in each of some trials that an own parser has declined, with the likelier fillings first. Returns
     * the new trials in which the parser got furthest.
     */
    private List<ParsedTrial> advance(List<ParsedTrial> starts) {
        List<ParsedTrial> better = new ArrayList<>();
        for (int choice = 1; trials.found.isEmpty() && parsesLeft > 0 && choice < Placeholder.MAX_FILLINGS; choice++) {
            for (ParsedTrial start : starts) {
                int stop = start.tree() == null ? pattern.length - start.damage() : pattern.length;
                for (int i = 0;
                        i < variables.size()
                                && (i < LOOKAHEAD
                                        || variables.get(i - LOOKAHEAD).start() < stop);
                        i++) {
                    ParsedTrial next = change(start, i, choice);
                    if (next.tree() == null && next.damage() < start.damage()) {
                        better.add(next);
                    }
                }
            }
        }
        if (!trials.found.isEmpty()) {
            return List.of();
        }
        better.sort(Comparator.comparingInt(ParsedTrial::damage));
        List<ParsedTrial> beam = new ArrayList<>();
        Map<List<String>, Integer> counts = new HashMap<>();
        for (ParsedTrial each : better) {
            if (beam.size() < BEAM_WIDTH && counts.merge(each.trial().fillings, 1, Integer::sum) <= CONTEXTS_PER_BEAM) {
                beam.add(each);
            }
        }
        return beam;
    }

    /** Returns a trial that differs in one filling and has less damage, or null. The metavariables near the fault come first. */
    private @Nullable ParsedTrial improve(ParsedTrial from) {
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < variables.size(); i++) {
            order.add(i);
        }
        order.sort(Comparator.comparingInt(index -> distanceToFault(from, index)));
        ParsedTrial best = from;
        for (int index : order) {
            for (int choice = 0; choice < variables.get(index).fillings().size() && !best.hasReading(); choice++) {
                ParsedTrial next = change(from, index, choice);
                best = next.hasReading() || next.damage() < best.damage() ? next : best;
            }
            if (best.hasReading()
                    || best.damage() * 2 < from.damage()
                    || (best.damage() < from.damage() && best.fault() > from.fault())) {
                break;
            }
        }
        parsesLeft += best.damage() < from.damage() ? Placeholder.MAX_FILLINGS : 0;
        return best.hasReading() || best.damage() < from.damage() ? best : null;
    }

    private static int distanceToFault(ParsedTrial outcome, int index) {
        FlatTree tree = outcome.tree();
        return tree == null || outcome.fault() == NONE
                ? 0
                : Math.max(
                        0,
                        Math.max(
                                tree.start(outcome.fault()) - outcome.trial().ends[index],
                                outcome.trial().starts[index] - tree.end(outcome.fault())));
    }

    /** Tries a filling for one metavariable, alone and along with its like. Returns the trial that came closest. */
    private ParsedTrial change(ParsedTrial from, int index, int choice) {
        List<String> options = variables.get(index).fillings();
        if (choice >= options.size()
                || parsesLeft <= 0
                || options.get(choice).equals(from.trial().fillings.get(index))) {
            return from;
        }
        List<String> alone = from.trial().fillingsWith(index, options.get(choice));
        List<String> together = new ArrayList<>(alone);
        for (int other = index + 1; other < variables.size() && isBeside(other); other++) {
            if (variables.get(other).fillings().equals(options)) {
                together.set(other, options.get(choice));
            }
        }
        ParsedTrial best = attempt(from.trial().context, alone);
        if (!best.hasReading() && !together.equals(alone)) {
            ParsedTrial other = attempt(from.trial().context, together);
            best = other.hasReading() || other.damage() < best.damage() ? other : best;
        }
        if (best.hasReading()) {
            outcomes.add(best);
        }
        return best;
    }

    /** Whether no bracket lies between a metavariable and the one before it. */
    private boolean isBeside(int index) {
        for (int at = variables.get(index - 1).end(); at < variables.get(index).start(); at++) {
            if ("(){}".indexOf(pattern[at]) >= 0) {
                return false;
            }
        }
        return true;
    }

    private ParsedTrial attempt(String context, List<String> fillings) {
        parsesLeft--;
        return trials.attempt(context, fillings);
    }
}
