package dev.greph.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The flags and subcommands that each real tool says it has: asked live if it is installed, and otherwise recorded. */
final class FlagLists {
    private static final List<String> SG_SUBCOMMANDS = List.of("run", "scan", "test", "new", "outline", "lsp");

    private FlagLists() {}

    private static Path recording(Repository project, String tool) {
        return project.root().resolve("scenarios/flags/" + tool + ".txt");
    }

    static List<String> of(String tool, Repository project, Oracles oracles) throws IOException {
        Optional<Oracles.Oracle> oracle = oracles.find(tool);
        return oracle.isPresent() ? ask(tool, oracle.get().program()) : Files.readAllLines(recording(project, tool));
    }

    static void record(Repository project, Oracles oracles) throws IOException {
        for (String tool : Oracles.TOOLS) {
            Files.createDirectories(project.root().resolve("scenarios/flags"));
            Files.write(
                    recording(project, tool), ask(tool, oracles.require(tool).program()));
        }
    }

    private static List<String> ask(String tool, Path program) {
        var flags = new TreeSet<String>();
        if (tool.equals("rg")) {
            // The help text mentions negated flags only in prose, so they are read from the shell completions.
            flags.addAll(
                    all("(?<!set -l )(?<= -l )[\\w-]+", Oracles.output(program, "--generate=complete-fish"), "--"));
        } else if (tool.equals("grep")) {
            flags.addAll(
                    all("(?m)(?<=^ {2,6}|, )--[a-z-]+|(?<=^  )-[A-Za-z](?= )", Oracles.output(program, "--help"), ""));
        } else {
            flags.addAll(all("(?m)(?<=^  )(?!help)[a-z]+(?=  )", Oracles.output(program, "-h"), ""));
            for (String subcommand : SG_SUBCOMMANDS) {
                flags.addAll(all(
                        "(?m)(?<=^      |^  -., )--[a-z-]+",
                        Oracles.output(program, subcommand, "--help"),
                        subcommand + " "));
            }
        }
        return List.copyOf(flags);
    }

    private static List<String> all(String regex, String text, String prefix) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(found -> prefix + found.group())
                .toList();
    }
}
