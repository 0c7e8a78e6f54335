package dev.greph.cli.flag;

import java.util.List;

/** How one tool spells its command line, and how it words the ways in which a command line goes wrong. */
public interface Dialect {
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
     * Words an unknown flag.
     *
     * @param spelling the flag, with its dashes
     * @param word the whole argument that it came from
     */
    UsageException unknown(String spelling, String word);

    UsageException missingValue(Flag<?> flag, String spelling);

    UsageException unexpectedValue(String spelling, String value);

    /** Words a refusal by the action of a flag that takes no value. */
    default UsageException refused(Flag<?> flag, String spelling, UsageException refusal) {
        return refusal;
    }

    /** Words the refusal of a value by a flag's action. */
    default UsageException badValue(Flag<?> flag, String spelling, String value, UsageException refusal) {
        return refusal;
    }

    /** Words an abbreviation that fits several flags, which are given in the table's order. */
    default UsageException ambiguous(String word, List<String> candidates) {
        return new UsageException("option '" + word + "' could mean " + String.join(" or ", candidates));
    }
}
