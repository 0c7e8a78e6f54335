package dev.greph.cli.command.rg;

import dev.greph.cli.command.rg.RgArgs.InfoRequest;
import dev.greph.cli.flag.Completions;
import dev.greph.cli.flag.Manual;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Command;
import dev.greph.cli.invocation.Host;
import dev.greph.cli.invocation.Invocation;
import dev.greph.internal.library.Version;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The {@code rg} command. */
public final class Rg implements Command {
    private static final String MATCHED_VERSION = "15.2.0";
    private static final String PCRE2_VERSION =
            "PCRE2 10.45 is available (its syntax, on greph's engines; JIT is unavailable)\n";

    public static Manual manual() {
        return RgFlags.manual();
    }

    @Override
    public int run(Invocation invocation) throws IOException {
        try {
            RgArgs args = parse(invocation);
            if (args.infoRequest != InfoRequest.NONE) {
                return say(invocation, answer(args.infoRequest));
            }
            return switch (args.mode) {
                case GENERATE -> say(invocation, generate(args.generate));
                case TYPES -> listTypes(args, invocation);
                case FILES -> new FileListing(new RgPlan(args, invocation, args.operands, false)).run();
                default -> new RgSearch(args, invocation).run();
            };
        } catch (UsageException e) {
            invocation.err().print("rg: " + e.getMessage() + "\n");
            return 2;
        }
    }

    private static RgArgs parse(Invocation invocation) throws IOException {
        RgArgs typed = parseFlags(invocation);
        if (typed.infoRequest != InfoRequest.NONE || !typed.readsConfig) {
            return typed;
        }
        var arguments = new ArrayList<>(ConfigFile.read(invocation, typed.noMessages));
        if (arguments.isEmpty()) {
            return typed;
        }
        arguments.addAll(invocation.arguments());
        return parseFlags(invocation.withArguments(arguments));
    }

    private static RgArgs parseFlags(Invocation invocation) {
        var args = new RgArgs();
        args.operands = RgFlags.TABLE.parse(invocation, args, new RgDialect());
        if (!args.preprocessor.isEmpty() || !args.hostnameProgram.isEmpty()) {
            // The user's programs must be children of the caller, with its terminal and its limits.
            invocation.require(Host.ONE_SHOT);
        }
        return args;
    }

    private static String version() {
        return "ripgrep " + MATCHED_VERSION + " (greph " + Version.NUMBER + ")";
    }

    private static String answer(InfoRequest infoRequest) {
        return switch (infoRequest) {
            case SHORT_VERSION -> version() + "\n";
            case VERSION -> version() + "\n\nfeatures:+pcre2\n\n" + PCRE2_VERSION;
            case PCRE2_VERSION -> PCRE2_VERSION;
            default -> version() + "\n\n" + RgFlags.manual().help();
        };
    }

    private static String generate(String kind) {
        var completions = new Completions("rg", List.of(RgFlags.TABLE));
        return kind.equals("man")
                ? manual().manPage(version())
                : completions.forShell(kind.substring("complete-".length()));
    }

    private static int listTypes(RgArgs args, Invocation invocation) throws IOException {
        var list = new StringBuilder();
        RgScope.types(args)
                .definitions()
                .forEach((name, globs) -> list.append(name + ": " + String.join(", ", globs) + "\n"));
        say(invocation, list.toString());
        return list.isEmpty() ? 1 : 0;
    }

    private static int say(Invocation invocation, String text) throws IOException {
        invocation.out().print(text);
        return 0;
    }
}
