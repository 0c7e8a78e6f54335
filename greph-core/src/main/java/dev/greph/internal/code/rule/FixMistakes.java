package dev.greph.internal.code.rule;

import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.tree.FlatTree;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds text in a fix that was meant as a metavariable and is none. In many languages such text is a valid name, so no check
 * of the edit would save the code that it replaces.
 */
public final class FixMistakes {
    /** A name as in {@code $name} or <code>${NAME}</code>, or the number of a group. */
    private static final Pattern REFERENCE =
            Pattern.compile("(?<![\\\\$])\\$+(?:([A-Za-z]\\w*)|\\{(\\w+)}|([1-9])(?!\\w))");

    /** An element that is other tools' sign for "the rest", or a {@code $$$} that lacks a dollar. */
    private static final Pattern ELLIPSIS = Pattern.compile("[(\\[,]\\s*(\\.{3}|\\$\\$)\\s*[,\\])]");

    private static final String STRING_OR_COMMENT = "\".*?\"|'.*?'|`.*?`|/\\*.*?\\*/|(?://|#).*";

    private FixMistakes() {}

    /** Describes a mistake in the fix of a rule or of one of its rewriters, in words that follow "the template has". */
    public static Optional<String> firstIn(CompiledRule rule) {
        if (!rule.hasFix()) {
            return Optional.empty();
        }
        Template template = rule.fixes.get(0).template();
        if (template.hasUnnamedList) {
            return Optional.of("a $$$ without a name, which captures nothing; write $$$ARGS there and in the pattern");
        }
        Set<String> dropped = droppedCaptures(rule, template);
        String patterns = rule.patternText() + rule.allPatterns;
        return misspelledCapture(template, dropped, patterns)
                .or(() -> misspelledList(template, dropped, patterns))
                .or(() -> rule.rewriters.stream()
                        .flatMap(rewriter -> firstIn(rewriter).stream())
                        .findFirst());
    }

    /**
     * Returns a node that a match has captured under a name which the fix lacks, if the fix also has a name which the match has
     * not bound; or else {@link FlatTree#NONE}. The fix was then written for another branch of an {@code any}.
     */
    public static int captureOfOtherBranch(FoundMatch match) {
        Set<String> used = new HashSet<>();
        boolean hasEmptySlot = false;
        for (Template.Slot slot : match.rule.fixes.get(0).template().slots) {
            used.add(slot.name());
            hasEmptySlot |= slot.in(match.bindings, true) == null;
        }
        match.rule.transforms.forEach(transform -> used.add(transform.source().name()));
        for (Binding binding : hasEmptySlot ? match.bindings : List.<Binding>of()) {
            boolean isInMatch = binding.first() >= match.node && binding.first() < match.tree.after(match.last);
            if (binding.isCapture() && isInMatch && !used.contains(binding.name())) {
                return binding.first();
            }
        }
        return FlatTree.NONE;
    }

    private static Set<String> droppedCaptures(CompiledRule rule, Template template) {
        Set<String> dropped = new TreeSet<>();
        rule.addVariables(dropped);
        dropped.removeIf(name -> name.startsWith("_"));
        template.slots.forEach(slot -> dropped.remove(slot.name()));
        rule.transforms.forEach(transform -> dropped.remove(transform.source().name()));
        return dropped;
    }

    /** An ellipsis counts as a mistake only if a list would otherwise be dropped. */
    private static Optional<String> misspelledList(Template template, Set<String> dropped, String patterns) {
        Matcher ellipsis = ELLIPSIS.matcher(template.source.replaceAll(STRING_OR_COMMENT, "x"));
        if (!ellipsis.find() || ELLIPSIS.matcher(patterns).find()) {
            return Optional.empty();
        }
        return dropped.stream()
                .filter(name -> patterns.contains("$$$" + name))
                .findFirst()
                .map(name -> ellipsis.group(1) + ", which is plain text, and does not use $$$" + name + "; write $$$"
                        + name + " to keep that code, or $$$ in the pattern to drop it");
    }

    /** A reference counts as a mistake only if the capture that it resembles would otherwise be dropped. */
    private static Optional<String> misspelledCapture(Template template, Set<String> dropped, String patterns) {
        Matcher reference = REFERENCE.matcher(template.source);
        while (reference.find()) {
            String name = reference.group(1) != null ? reference.group(1) : reference.group(2);
            for (String capture : dropped) {
                boolean resembles = name == null ? template.slots.isEmpty() : name.equalsIgnoreCase(capture);
                if (resembles && !isIn(patterns, reference.group())) {
                    String advice = capture.equals(capture.toUpperCase(Locale.ROOT))
                            ? "write $" + capture + " to keep that code, or $_ in the pattern to drop it"
                            : "the name of a metavariable is in capitals";
                    return Optional.of(
                            reference.group() + ", which is plain text, and does not use $" + capture + "; " + advice);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isIn(String patterns, String reference) {
        return REFERENCE
                .matcher(patterns)
                .results()
                .anyMatch(each -> each.group().equals(reference));
    }
}
