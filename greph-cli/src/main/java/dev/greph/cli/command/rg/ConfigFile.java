package dev.greph.cli.command.rg;

import dev.greph.cli.invocation.Invocation;
import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** The default arguments in the file that {@code RIPGREP_CONFIG_PATH} names. */
final class ConfigFile {
    private ConfigFile() {}

    /** Returns the arguments. A file that cannot be read gets a message and gives none. */
    static List<String> read(Invocation invocation, boolean silent) throws IOException {
        String name = invocation.environment().getOrDefault("RIPGREP_CONFIG_PATH", "");
        if (name.isEmpty()) {
            return List.of();
        }
        invocation.requireAccessTo(name);
        byte[] content;
        try {
            content = Files.readAllBytes(invocation.resolve(name));
        } catch (IOException e) {
            String message = "rg: failed to read the file specified in RIPGREP_CONFIG_PATH: " + name + ": "
                    + RgMessages.reason(e) + "\n";
            invocation.err().print(silent ? "" : message);
            return List.of();
        }
        var arguments = new ArrayList<String>();
        for (String line : OsStrings.decode(content).split("\n", -1)) {
            String argument = line.strip();
            if (!argument.isEmpty() && !argument.startsWith("#")) {
                arguments.add(argument);
            }
        }
        return arguments;
    }
}
