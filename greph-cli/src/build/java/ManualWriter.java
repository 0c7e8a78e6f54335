import dev.greph.cli.command.grep.Grep;
import dev.greph.cli.command.greph.GrephCommand;
import dev.greph.cli.command.index.IndexCommand;
import dev.greph.cli.command.rg.Rg;
import dev.greph.cli.command.sg.Sg;
import dev.greph.cli.flag.Completions;
import dev.greph.cli.flag.FlagTable;
import dev.greph.cli.flag.Manual;
import dev.greph.internal.library.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the manual pages and the shell completions from the flag tables, laid out as under a prefix's share directory. */
public final class ManualWriter {
    private static final List<String> SUBCOMMANDS = List.of("run", "scan", "test", "new", "completions");

    private final Path share;

    private ManualWriter(Path share) {
        this.share = share;
    }

    /** Takes the target directory. */
    public static void main(String[] arguments) throws IOException {
        var writer = new ManualWriter(Path.of(arguments[0]));
        for (Manual manual : List.of(GrephCommand.manual(), IndexCommand.manual(), Rg.manual(), Grep.manual())) {
            writer.page(manual);
            writer.completions(manual.name(), List.of(manual.table()));
        }
        writer.astGrep();
    }

    /** The main page has the flags of {@code run}, which is the default, and each other subcommand has its own. */
    private void astGrep() throws IOException {
        List<Manual> manuals = SUBCOMMANDS.stream().map(Sg::manual).toList();
        Manual run = manuals.get(0);
        List<String> usage =
                manuals.stream().flatMap(manual -> manual.usage().stream()).toList();
        var note = new StringBuilder("sg and ast-grep are one command. The flags above are those of run. See also:");
        for (String subcommand : SUBCOMMANDS.subList(1, SUBCOMMANDS.size())) {
            Manual manual = Sg.manual(subcommand);
            page(new Manual("ast-grep-" + subcommand, manual.summary(), manual.usage(), manual.table(), List.of()));
            note.append("\n  ast-grep-").append(subcommand).append("(1)");
        }
        for (String name : List.of("ast-grep", "sg")) {
            page(new Manual(name, run.summary(), usage, run.table(), List.of(note.toString())));
            completions(name, manuals.stream().<FlagTable<?>>map(Manual::table).toList());
        }
    }

    private void page(Manual manual) throws IOException {
        write("man/man1/" + manual.name() + ".1", manual.manPage("greph " + Version.NUMBER));
    }

    private void completions(String name, List<FlagTable<?>> tables) throws IOException {
        var completions = new Completions(name, tables);
        write("bash-completion/completions/" + name, completions.bash());
        write("zsh/site-functions/_" + name, completions.zsh());
        write("fish/vendor_completions.d/" + name + ".fish", completions.fish());
        write("powershell/" + name + ".ps1", completions.powerShell());
    }

    private void write(String name, String text) throws IOException {
        Path file = share.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
