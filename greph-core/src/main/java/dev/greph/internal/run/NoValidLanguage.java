package dev.greph.internal.run;

import dev.greph.code.QueryException;

/** A pattern without a language was valid in none of the files that a run met. It may still be valid for other files. */
public final class NoValidLanguage extends QueryException {
    private static final long serialVersionUID = 1;

    NoValidLanguage(QueryException error) {
        super(String.valueOf(error.getMessage()));
    }
}
