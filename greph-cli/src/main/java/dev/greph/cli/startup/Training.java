package dev.greph.cli.startup;

import dev.greph.cli.Commands;
import dev.greph.cli.Main;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.PipeAwareStream;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Runs everyday searches over a made-up tree, so that a JVM loads and profiles what real ones need. */
public final class Training {
    private static final int FOLDERS = 60;
    private static final int FILES_PER_FOLDER = 16;
    private static final String[] WORDS = ("static int return if else struct void const for value index buffer size "
                    + "count result NULL MAX_SIZE 0x1f2e3d4c 42 = == != + -> ( ) { } ; , * & the of /* */ list_add Name")
            .split(" ");

    /** Words that occur in few files, as the words that people look for do. */
    private static final String[] RARE_WORDS = {"RARE_TOKEN", "spin_lock", "Deadline", "naïve", "λόγος", "ABC12345"};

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

    private static final String JAVA = """
            import java.util.List;

            /** The parser's methods for these constructs are hot in any real source. */
            public final class A%d extends B<String> implements C {
                private static final long[] MASKS = {0x1fL, 'a'};

                A(Map<String, ? extends B> all) throws IOException {
                    super(all);
                    for (int i = 0; i < MASKS.length && !done; i++) {
                        if (MASKS[i] >= 1.5) {
                            throw new Error("a\\n");
                        } else {
                            this.last = (B) all.get(new int[i]);
                        }
                    }
                }

                // The first thing.
                @Override
                int size(List<String> items) {
                    try {
                        return items == null ? 0 : items.size() + count("text", 1);
                    } catch (Exception e) {
                        e.printStackTrace();
                    }
                }
            }
            """;

    /** Java has a parser of its own, so it takes another language to exercise the way through tree-sitter. */
    private static final String JAVASCRIPT = """
            /** A comment that is long enough to be cut out of the text before tree-sitter is given it. */
            function size(items) {
                return items && items.length ? count('text', [1, {a: items[0]}]) : 0;
            }
            """;

    private static final String RULES = """
            id: one
            language: java
            message: found $E
            rule: {pattern: $E.printStackTrace(), inside: {kind: catch_clause, stopBy: end}}
            ---
            id: two
            language: java
            rule: {kind: catch_clause, has: {field: body, regex: '^\\{\\s*\\}$'}}
            """;

    static final List<String> STRUCTURAL_COMMANDS = List.of(
            "sg run -l java -p $E.printStackTrace() --json=stream code",
            "sg run -l java -p $A==null?$B:$C --json=stream -r $B code",
            "sg -p count($$$A) code",
            "sg run -l java -p count($$$A) --json=stream code",
            "sg run -l java -p $M.get($K) --json=stream code",
            "sg run -l js -p $A&&$A.$B --json=stream scripts",
            "sg -p $L.size() -r $L.length code/A1.java",
            "sg scan -r rules.yml --json=stream code",
            "sg scan -r rules.yml code/A1.java",
            "sg outline code/A1.java",
            "sg run -l java -p absent($A) .",
            "greph -p $L.size() code",
            "greph -p $A=$B code scripts",
            "greph -p for($$$){$$$} code/A1.java",
            "greph -p $A.clear();$$$;$A.size(); code/A1.java",
            "greph -p java.lang.String -r java.util.UUID code/A1.java",
            "greph -p $L.size() -r $L.length code/A1.java",
            "greph-index build --syntax code",
            "sg run -l java -p $A==null?$B:$C --json=stream code",
            "sg scan -r rules.yml --json=stream code",
            "sg run -l java -p absent($A) code",
            "greph-index drop code");

    private Training() {}

    /** Trains, in a new folder, for one of the kinds of {@link #exercise}. A JVM starts sooner with fewer classes cached. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path tree = Path.of(arguments[0]);
        writeTree(tree);
        exercise(tree, arguments[1]);
        Path output = tree.resolve("d1/f2.c");
        run(
                tree,
                List.of("grep -n size d1/f1.c d1/f2.c"),
                new StandardOutput(OutputStream.nullOutputStream(), StreamKind.FILE, output));
        // LauncherWatch sleeps in every real run.
        Thread.sleep(1);
        Main.main(new String[] {
            "rg", "nfp", "-n", "RARE_TOKEN", tree.resolve("d1/f1.c").toString()
        });
    }

    /** Writes the tree. */
    public static void writeTree(Path tree) throws IOException {
        Files.createDirectories(tree.resolve(".git/info"));
        // Whoever has any index loads the planner's classes on every search, so each cache needs them.
        Files.createDirectories(tree.resolve(".cache/greph/index"));
        Files.writeString(tree.resolve(".gitignore"), "*.o\n/large.txt\nbuild/\n*.sw[op]\nd*/*.t*p\n**/cache/**\n");
        Files.writeString(tree.resolve("rules.yml"), RULES);
        for (int file = 0; file < FOLDERS; file++) {
            Files.writeString(
                    Files.createDirectories(tree.resolve("code")).resolve("A" + file + ".java"),
                    JAVA.formatted(file).repeat(12));
            Files.writeString(
                    Files.createDirectories(tree.resolve("scripts")).resolve("a" + file + ".js"),
                    JAVASCRIPT.repeat(20));
        }
        var random = new Random(1);
        for (int folder = 0; folder < FOLDERS; folder++) {
            Path parent =
                    Files.createDirectories(tree.resolve(folder < 8 ? "d" + folder : "d" + folder % 8 + "/e" + folder));
            var all = new StringBuilder();
            for (int file = 0; file < FILES_PER_FOLDER; file++) {
                String text = text(random, 1 + random.nextInt(file == 0 ? 4000 : 600));
                Files.writeString(parent.resolve("f" + file + (file % 8 == 7 ? ".tmp" : ".c")), text);
                all.append(text);
            }
            Files.writeString(tree.resolve("large.txt"), all, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            Files.write(parent.resolve("data.bin"), new byte[100]);
        }
    }

    /** Removes the tree. */
    public static void deleteTree(Path tree) throws IOException {
        try (Stream<Path> paths = Files.walk(tree)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    private static String text(Random random, int lines) {
        var text = new StringBuilder();
        for (int line = 0; line < lines; line++) {
            text.append("\t".repeat(random.nextInt(3)));
            for (int word = random.nextInt(14); word > 0; word--) {
                String[] words = random.nextInt(3000) == 0 ? RARE_WORDS : WORDS;
                text.append(words[random.nextInt(words.length)]).append(word > 1 ? " " : "");
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** Runs each search of a kind once: for text in a {@code file}, for that and text in a {@code tree}, or for {@code code}. */
    public static void exercise(Path tree, String kind) {
        run(tree, kind.equals("code") ? STRUCTURAL_COMMANDS : FILE_COMMANDS);
        if (kind.equals("tree")) {
            run(tree, TREE_COMMANDS);
            exerciseIndex(tree, 1);
        }
    }

    /** Builds an index, runs each search that it helps so many times, and drops it. */
    public static void exerciseIndex(Path tree, int rounds) {
        run(tree, List.of("greph-index build", "rg -n return"));
        Collections.nCopies(rounds, INDEXED_COMMANDS).forEach(commands -> run(tree, commands));
        run(tree, List.of("greph-index refresh", "greph-index drop"));
    }

    private static void run(Path tree, List<String> commands) {
        run(tree, commands, StandardOutput.pipe(new PipeAwareStream(OutputStream.nullOutputStream())));
    }

    private static void run(Path tree, List<String> commands, StandardOutput nowhere) {
        for (String command : commands) {
            List<String> words = List.of(command.split(" "));
            var input = new StandardInput(InputStream.nullInputStream(), StreamKind.NULL_DEVICE);
            Map<String, String> environment = Map.of("LC_ALL", "C.UTF-8", "HOME", tree.toString());
            Commands.run(
                    words.get(0),
                    new Invocation(words.subList(1, words.size()), tree, environment, input, nowhere, nowhere));
        }
    }
}
