package dev.greph.cli.startup;

import dev.greph.cli.Main;
import dev.greph.cli.command.greph.GrephCommand;
import dev.greph.cli.invocation.ClosedPipeException;
import dev.greph.cli.invocation.PipeAwareStream;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.index.Indexes;
import dev.greph.index.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Runs everyday searches in a {@link SampleTree}, so that a JVM that records a start-up cache loads and profiles what real
 * searches need.
 */
public final class Training {
    static final List<String> FILE_COMMANDS = List.of(
            "rg -n RARE_TOKEN large.txt",
            "rg -n -i deadline large.txt",
            "rg -n RARE_TOKEN|spin_lock|Deadline large.txt",
            "rg -c -v ; large.txt",
            "rg -c -w \\w+_lock large.txt",
            "rg -c [A-Z]{3,}[0-9]{4,} large.txt",
            "rg -c \\w{5}\\s+\\w{6}\\s+\\w{5}\\s large.txt",
            "rg -c -w -i alpha|beta|gamma|delta|value|sigma|theta|kappa|omega|zeta|iota large.txt",
            "rg -c alphabet|betatron|gammaray|deadline|MAX_SIZE|sigmoids|thetical large.txt",
            "rg -c [a-z]{9,}\\s*[=;] large.txt",
            "rg -o MAX_[A-Z]+ large.txt",
            "rg --json list_add.count large.txt",
            "rg --color=always --heading -C1 \\w+ize\\b d1/f1.c d1/f2.c",
            "grep -cE 0x[0-9a-f]{8} large.txt",
            "grep -io --color=always [[:upper:]]\\+ d1/f1.c",
            "grep -oP (?<=int\\s)\\w+ d1/f1.c",
            "grep -qv x",
            "greph size d1/f1.c");

    static final List<String> TREE_COMMANDS = List.of(
            "rg -n RARE_TOKEN",
            "rg -n -i deadline",
            "rg -n -w spin_lock",
            "rg -n RARE_TOKEN|spin_lock|Deadline",
            "rg -n [A-Z]+_TOKEN",
            "rg -n \\w{7}\\s+\\w{9}\\s+\\w{7}",
            "rg -l \\p{Greek}",
            "rg -n return",
            "rg --files",
            "rg --files -g *.{c,h} --iglob !*F1*",
            "rg --json -w count",
            "rg --json -C1 -tc -g !x* --sort=path size\\b d1",
            "rg --color=always --heading --column -S -r $1 (\\w+)_add d1 d2",
            "rg -P -o (?<=int\\s)\\w+ d1",
            "rg -U --stats --hidden int\\n\\s*if d1",
            "grep -rn RARE_TOKEN .",
            "grep -rniwE deadline|xyz .",
            "grep -ro --color=always --include=*.c [[:upper:]]\\+ d1",
            "greph RARE_TOKEN",
            "greph -i -C2 --color=always dead.*e d1");

    static final List<String> INDEXED_COMMANDS = List.of(
            "rg -n RARE_TOKEN",
            "rg -n -i deadline",
            "rg -n -w spin_lock|ABC12345",
            "rg -n [A-Z]+_TOKEN",
            "greph -i naïve",
            "grep -rn absent_word .");

    static final List<String> CODE_COMMANDS = List.of(
            "sg run -l java -p $E.printStackTrace() --json=stream code",
            "sg run -l java -p $A==null?$B:$C --json=stream -r $B code",
            "sg -p count($$$A) code",
            "sg run -l java -p count($$$A) --json=stream code",
            "sg run -l java -p $M.get($K) --json=stream code",
            "sg run -l js -p $A&&$A.$B --json=stream code",
            "sg run -l ts -p $A===undefined?$B:$C --json=stream code",
            "sg run -l python -p len($A)==0 --json=stream code",
            "sg run -l go -p if\t$A!=nil{return\t$$$B} --json=stream code",
            "sg run -l ruby -p $A&&$B --json=stream code",
            "sg -p $L.size() -r $L.length code/java/a1.java",
            "sg scan -r rules.yml --json=stream code",
            "sg scan -r rules.yml code/java/a1.java",
            "sg outline code/java/a1.java",
            "sg run -l java -p absent($A) .",
            "greph -p $L.size() code",
            "greph -p $A=$B code",
            "greph -p f({a:$A,b:$B}) code",
            "greph -p return\t$A; code",
            "greph -p $A==null&&$B code/java/a1.java code/py/a1.py",
            "greph -p $F($$$,\"$$$\") code/java/a1.java",
            "greph -p if($C){$$$;$A.clear();$$$} code/java/a1.java",
            "greph -p os.path.join($$$) code/py/a1.py code/js/a1.js code/go/a1.go",
            "greph -p void\tf\t$P\t$B code/java/a1.java",
            "greph -p super(0) code/java/a1.java",
            "greph -p e.printStackTrace() code",
            "greph -p count(\"text\",$N) code",
            "greph -p for($$$){$$$} code/java/a1.java",
            "greph -p $A.clear();$$$;$A.size(); code/java/a1.java",
            "greph -p java.lang.String -r java.util.UUID code/java/a1.java",
            "greph -p $L.size() -r $L.length code/java/a1.java");

    static final List<String> INDEXED_CODE_COMMANDS = List.of(
            "sg run -l java -p $A==null?$B:$C --json=stream code",
            "sg scan -r rules.yml --json=stream code",
            "sg run -l java -p absent($A) code");

    private Training() {}

    /**
     * Takes a scratch directory, and either {@code sample} or the kind of cache: {@code file}, {@code tree} or {@code code}.
     * The sample is written by a JVM of its own, since a cache would otherwise tell every search to compile the code for that.
     */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        String kind = arguments[1];
        var tree = new SampleTree(Path.of(arguments[0], "sample"), Path.of(arguments[0], kind + "-home"));
        if (kind.equals("sample")) {
            tree.writeText(60, 600);
            tree.writeCode(40, 10);
            // The launcher looks its words up in this list, to tell whether greph needs the cache for code.
            Files.writeString(Path.of(arguments[0], "code-flags"), String.join(" ", GrephCommand.codeFlags()));
            return;
        }
        // A user who has any index loads the planner's classes in every search, so each cache needs them.
        Files.createDirectories(tree.home().resolve(".cache/greph/index"));
        boolean isForCode = kind.equals("code");
        run(tree, isForCode ? CODE_COMMANDS : FILE_COMMANDS);
        if (isForCode) {
            // Every search loads all of its cache, so the index is built without the command and its picocli.
            Indexes indexes = Indexes.ofUser(Map.of("HOME", tree.home().toString()));
            indexes.buildWithSyntax(tree.root().resolve("code"), Progress.NONE);
            run(tree, INDEXED_CODE_COMMANDS);
        }
        if (kind.equals("tree")) {
            run(tree, TREE_COMMANDS);
            run(tree, List.of("greph-index build", "rg -n return"));
            run(tree, INDEXED_COMMANDS);
            run(tree, List.of("greph-index refresh", "greph-index drop"));
        }
        var toFile = new StandardOutput(
                OutputStream.nullOutputStream(), StreamKind.FILE, tree.root().resolve("d1/f2.c"));
        tree.run(isForCode ? "greph -p $L.size() code/java/a1.java" : "grep -n size d1/f1.c d1/f2.c", true, toFile);
        writeToAClosedPipe();
        // LauncherWatch sleeps in every real run.
        Thread.sleep(1);
        Main.main(
                isForCode
                        ? new String[] {"sg", "nfp", "-p", "absent($A)", tree.root() + "/code/java/a1.java"}
                        : new String[] {"rg", "nfp", "-n", "RARE_TOKEN", tree.root() + "/d1/f1.c"});
    }

    private static void run(SampleTree tree, List<String> commands) {
        for (String command : commands) {
            tree.run(command, true);
        }
    }

    /** Loads what a search needs when it is piped into {@code head}. */
    private static void writeToAClosedPipe() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (var stream = new PipeAwareStream(Channels.newOutputStream(pipe.sink()))) {
            stream.write(new byte[1]);
        } catch (ClosedPipeException expected) {
            return;
        }
    }
}
