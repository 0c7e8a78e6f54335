package dev.greph.code;

/** A code pattern, a rule or a project's configuration that cannot be used. The message names the file and the field. */
public class QueryException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Creates the exception. */
    public QueryException(String message) {
        super(message);
    }
}
