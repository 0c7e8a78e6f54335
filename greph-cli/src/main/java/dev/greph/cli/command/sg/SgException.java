package dev.greph.cli.command.sg;

import dev.greph.files.FileProblem;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;

/** An error, with the exit status that ast-grep uses for it. */
final class SgException extends RuntimeException {
    static final int NOT_FOUND = 3;
    static final int TEST_FAILED = 4;
    static final int CANNOT_READ = 6;
    static final int CANNOT_PARSE = 8;
    static final int EXISTS = 17;
    static final int NEEDS_ARGUMENT = 22;
    static final int UNKNOWN_LANGUAGE = 33;

    private static final long serialVersionUID = 1;

    final int status;

    SgException(int status, String message) {
        super(message);
        this.status = status;
    }

    static SgException cannotRead(Object file, IOException failure) {
        String name = failure instanceof FileSystemException named ? String.valueOf(named.getFile()) : file.toString();
        String message = failure instanceof CharacterCodingException
                ? name + ": it is not in UTF-8"
                : FileProblem.of(name, failure).message();
        return new SgException(CANNOT_READ, "cannot read " + message);
    }
}
