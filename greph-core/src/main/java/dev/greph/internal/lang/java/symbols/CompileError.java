package dev.greph.internal.lang.java.symbols;

import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;

/**
 * An error that the compiler reports.
 *
 * @param offset in bytes
 * @param code the compiler's own key for the kind of error
 * @param message on one line
 */
public record CompileError(JavaFile file, int offset, String code, String message) {
    static CompileError of(JavaFile file, int offset, Diagnostic<?> diagnostic) {
        return new CompileError(
                file,
                offset,
                diagnostic.getCode(),
                diagnostic
                        .getMessage(Locale.ROOT)
                        .lines()
                        .limit(2)
                        .map(line -> line.strip().replaceAll(" +", " "))
                        .collect(Collectors.joining("; ")));
    }
}
