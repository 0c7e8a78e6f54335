package dev.greph.rewrite;

/**
 * A match that is left as it is: the bytes from {@code start} up to {@code end}, and why.
 *
 * @param detail the code or the limit that stands in the way; empty if the reason says it all
 */
public record Skip(int start, int end, Reason reason, String detail) {
    /** Makes a skip whose reason says it all. */
    public Skip(int start, int end, Reason reason) {
        this(start, end, reason, "");
    }

    /** Returns the reason in words, followed by the detail. */
    public String message() {
        return detail.isEmpty() ? reason.description() : reason.description() + ": " + detail;
    }

    /** Why an edit could not be trusted. */
    public enum Reason {
        DROPS_CODE("it would drop code that the pattern does not mention"),
        OTHER_SPELLING("the code is spelled otherwise than the pattern, in a way that the template would not keep"),
        SYNTAX_ERROR("it would add a syntax error"),
        REGROUPS_CODE("it would change how the code in or around it is grouped"),
        MISREAD("the grammar groups the operators there otherwise than the language does"),
        OVERLAPS("it overlaps another edit"),
        UNKNOWN_REGION("there is no grammar to tell this file's code, comments and strings apart"),
        CHANGES_REGION("it would open or close a comment or a string, and so change the text after it"),
        SPLITS_CHARACTER("it may split a character, since the file is not UTF-8 and its encoding was not named"),
        CHANGES_MEANING("it would change what the code means"),
        IN_MACRO("it lies in a macro's definition, where only a change of names can be checked"),
        LIMIT("checking it would exceed a limit");

        private final String description;

        Reason(String description) {
            this.description = description;
        }

        /** Returns the reason in words, such as {@code it would add a syntax error}. */
        public String description() {
            return description;
        }
    }
}
