package dev.greph.cli.command.rg;

import static dev.greph.cli.flag.Flag.reversible;
import static dev.greph.cli.flag.Flag.toggle;
import static dev.greph.cli.flag.Flag.valued;

import dev.greph.cli.command.rg.RgArgs.Binary;
import dev.greph.cli.command.rg.RgArgs.Tristate;
import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.UsageException;
import dev.greph.internal.files.charset.Encodings;
import java.util.List;

/** The flags that say how a file's bytes become lines, and how far it is read. */
final class ReadingFlags {
    private ReadingFlags() {}

    static List<Flag<RgArgs>> all() {
        return List.of(
                reversible(
                        "text",
                        'a',
                        "no-text",
                        "Search and print binary files like any other.",
                        (args, on) -> args.binary = on ? Binary.TEXT : Binary.AUTO),
                reversible(
                        "binary",
                        "no-binary",
                        "Search binary files in directories too, and say only whether they match.",
                        (args, on) -> args.binary = on ? Binary.SEARCH : Binary.AUTO),
                Flag.<RgArgs>valued(
                                "encoding",
                                'E',
                                "LABEL",
                                "Decode files from this encoding. auto obeys only byte order marks; none not even those.",
                                ReadingFlags::setEncoding)
                        .undoneBy("no-encoding", args -> setEncoding(args, "auto")),
                reversible("crlf", "no-crlf", "Let CR LF end a line, for $ and for output.", (args, on) -> {
                    args.crlf = on;
                    args.nullData &= !on;
                }),
                toggle("null-data", "Let NUL end a line, in place of LF.", args -> {
                    args.nullData = true;
                    args.crlf = false;
                }),
                valued(
                        "max-count",
                        'm',
                        "NUM",
                        "Stop each file after NUM selected lines.",
                        (args, value) -> args.maxCount = FlagValues.count(value)),
                toggle("stop-on-nonmatch", "Stop each file at the end of its first run of selected lines.", args -> {
                    args.stopsOnNonMatch = true;
                    args.multiline = false;
                }),
                reversible(
                        "search-zip",
                        'z',
                        "no-search-zip",
                        "Decompress gzip, bzip2, xz, lz4, lzma, brotli, zstd and .Z files.",
                        (args, on) -> {
                            args.searchesZip = on;
                            args.preprocessor = on ? "" : args.preprocessor;
                        }),
                Flag.<RgArgs>valued(
                                "pre",
                                "PROGRAM",
                                "Search what PROGRAM prints when given each file's path.",
                                (args, value) -> {
                                    args.preprocessor = value;
                                    args.searchesZip &= value.isEmpty();
                                })
                        .undoneBy("no-pre", args -> args.preprocessor = ""),
                valued(
                        "pre-glob",
                        "GLOB",
                        "Use --pre only on the files that GLOB selects.",
                        (args, value) -> args.preprocessorGlobs.add(FlagValues.text(value))),
                reversible(
                        "mmap",
                        "no-mmap",
                        "Map every file into memory, not only large ones.",
                        (args, on) -> args.mmap = Tristate.of(on)),
                valued(
                        "threads",
                        'j',
                        "NUM",
                        "Search on NUM threads; 0 goes by the processors.",
                        (args, value) -> args.threads = FlagValues.count(value)));
    }

    private static void setEncoding(RgArgs args, String label) {
        args.byteOrderMarks = !label.equals("none");
        args.encoding = label.equals("auto") || label.equals("none")
                ? null
                : Encodings.forLabel(FlagValues.text(label))
                        .orElseThrow(() -> new UsageException("grep config error: unknown encoding: " + label));
    }
}
