package dev.greph.cli.flag;

/** An invalid command line. The message is for the user, and does not include the command's name. */
public class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UsageException(String message) {
        super(message);
    }
}
