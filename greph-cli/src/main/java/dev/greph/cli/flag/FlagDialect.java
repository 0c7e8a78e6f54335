package dev.greph.cli.flag;

import java.util.List;
import java.util.Set;

/** One tool's command-line syntax, and its error messages for a bad command line. */
public interface FlagDialect {
    /** Whether an unambiguous prefix stands for a long flag, as in GNU tools. */
    default boolean allowsAbbreviations() {
        return false;
    }

    /** Whether {@code -x=value} means {@code -x value}. In GNU tools the equals sign is part of the value. */
    default boolean dropsEqualsAfterLetter() {
        return true;
    }

    /** Whether {@code --x} means {@code -x}. */
    default boolean allowsLetterAfterTwoDashes() {
        return false;
    }

    /** Whether the first operand ends the flags, as under {@code POSIXLY_CORRECT}. */
    default boolean stopsAtFirstOperand() {
        return false;
    }

    /** The long flag, with dashes, that receives a run of digits as in {@code -3}; empty if digits are not flags. */
    default String digitsFlag() {
        return "";
    }

    /** Whether the word after {@code flag} may be its value. */
    default boolean acceptsAsValue(Flag<?> flag, String word) {
        return true;
    }

    /**
     * Returns the error for an unknown flag.
     *
     * @param spelling the flag, with its dashes
     * @param word the whole argument that it came from
     * @param known the spellings of all the command's flags
     */
    UsageException unknown(String spelling, String word, Set<String> known);

    UsageException missingValue(Flag<?> flag, String spelling);

    UsageException unexpectedValue(String spelling, String value);

    /** Returns the error for a flag without a value whose action has rejected it. */
    default UsageException refused(Flag<?> flag, String spelling, UsageException refusal) {
        return refusal;
    }

    /** Returns the error for a value that the flag's action has rejected. */
    default UsageException badValue(Flag<?> flag, String spelling, String value, UsageException refusal) {
        return refusal;
    }

    /** Returns the error for an abbreviation that fits several flags, which are given in the table's order. */
    default UsageException ambiguous(String word, List<String> candidates) {
        return new UsageException("option '" + word + "' could mean " + String.join(" or ", candidates));
    }
}
