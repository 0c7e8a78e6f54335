package dev.greph.code;

/**
 * A rule's match, as a check reports it. Unlike the match, it does not keep its file in memory. Lines and columns count
 * from 1, columns in code points.
 *
 * @param file the file's name, spelled as its root was given
 * @param endColumn the column after the last character
 * @param note the rule's {@code note}, or empty
 * @param fixable whether the rule has a fix
 * @param lineText the first line of the match, whole unless it is very long
 */
public record Finding(
        String file,
        int line,
        int column,
        int endLine,
        int endColumn,
        String ruleId,
        Severity severity,
        String message,
        String note,
        boolean fixable,
        String lineText) {}
