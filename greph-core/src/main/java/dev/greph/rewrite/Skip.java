package dev.greph.rewrite;

/** A match that is left as it is: the bytes from {@code start} up to {@code end}, and why. */
public record Skip(int start, int end, Reason reason) {
    /** Why an edit could not be trusted. */
    public enum Reason {
        DROPS_CODE("it would drop code that the pattern does not mention"),
        SYNTAX_ERROR("it would add a syntax error"),
        REGROUPS_CODE("it would change how the code in or around it is grouped"),
        MISREAD("the grammar groups the operators there otherwise than the language does"),
        OVERLAPS("it overlaps another edit"),
        UNKNOWN_REGION("there is no grammar to tell this file's code, comments and strings apart"),
        CHANGES_REGION("it would open or close a comment or a string, and so change the text after it"),
        SPLITS_CHARACTER("it may split a character, since the file is not UTF-8 and its encoding was not named");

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
