package dev.greph.cli.flag;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/**
 * What a command says about itself, as help text and as a manual page.
 *
 * @param name the command's name
 * @param summary one line on what it does
 * @param usage the forms of its command line
 * @param table its flags
 * @param notes paragraphs that follow the flags, with their own line breaks
 */
public record Manual(String name, String summary, List<String> usage, FlagTable<?> table, List<String> notes) {
    private static final int WIDTH = 100;
    private static final int NAMES_WIDTH = 34;

    /** Returns the text for {@code --help}. */
    public String help() {
        var text = new StringBuilder(name + ": " + summary + "\n\nUsage:\n");
        for (String form : usage) {
            text.append("  ").append(form).append('\n');
        }
        for (FlagTable.Section<?> section : table.sections) {
            CommandSpec spec = PicocliModel.command();
            spec.usageMessage().width(WIDTH).longOptionsMaxWidth(NAMES_WIDTH).sortOptions(false);
            for (Flag<?> flag : section.flags()) {
                spec.addOption(PicocliModel.option(flag).build());
            }
            var help = new CommandLine.Help(spec, CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
            text.append('\n').append(section.heading()).append(":\n");
            text.append(help.optionList().replace(System.lineSeparator(), "\n"));
        }
        for (String note : notes) {
            text.append('\n').append(note.stripTrailing()).append('\n');
        }
        return text.toString();
    }

    /** Returns the manual page, in roff. */
    public String manPage(String version) {
        var page = new StringBuilder(".TH " + roff(name) + " 1 \"\" \"" + roff(version) + "\" \"User Commands\"\n");
        page.append(".SH NAME\n" + roff(name) + " \\- " + roff(summary) + "\n.SH SYNOPSIS\n.nf\n");
        for (String form : usage) {
            page.append(roff(form)).append('\n');
        }
        page.append(".fi\n.SH OPTIONS\n");
        for (FlagTable.Section<?> section : table.sections) {
            page.append(".SS ").append(roff(section.heading())).append('\n');
            for (Flag<?> flag : section.flags()) {
                page.append(".TP\n\\fB" + roff(String.join(", ", flag.names)) + "\\fP");
                page.append(flag.label.isEmpty() ? "" : " \\fI" + roff(flag.label) + "\\fP");
                page.append('\n').append(roff(flag.description())).append('\n');
            }
        }
        page.append(notes.isEmpty() ? "" : ".SH NOTES\n");
        for (String note : notes) {
            page.append(".PP\n.nf\n").append(roff(note.stripTrailing())).append("\n.fi\n");
        }
        return page.toString();
    }

    private static String roff(String text) {
        return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("\n", "\n\\&");
    }
}
