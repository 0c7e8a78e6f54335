package dev.greph.internal.bytes;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Each scan over a window of text without a hit. An operation is a byte, so the scores are gigabytes a second. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(KernelBenchmark.SIZE)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
public class KernelBenchmark {
    static final int SIZE = 64 << 10;

    private static final List<Needle> WORDS = Stream.of("mutex_trylock", "ERR_SYS", "rcu_barrier", "LINK_REQ")
            .map(word -> Needle.of(word.getBytes(StandardCharsets.UTF_8)))
            .toList();

    @Param({"PortableKernels", "VectorKernels"})
    public String implementation = "";

    private final byte[] text = "\tif (index < count)\n\t\treturn buffer[index];\n"
            .repeat(SIZE)
            .substring(0, SIZE)
            .getBytes(StandardCharsets.UTF_8);
    private Kernels kernels = new PortableKernels();
    private LiteralFinder one = LiteralFinder.NON_ASCII;
    private LiteralFinder few = LiteralFinder.NON_ASCII;
    private LiteralFinder sampling = LiteralFinder.NON_ASCII;
    private LiteralFinder shiftOr = LiteralFinder.NON_ASCII;
    private LiteralFinder teddy = LiteralFinder.NON_ASCII;
    private LiteralFinder run = LiteralFinder.NON_ASCII;

    @Setup
    public void choose() throws ReflectiveOperationException {
        kernels = Class.forName(Kernels.class.getPackageName() + "." + implementation)
                .asSubclass(Kernels.class)
                .getDeclaredConstructor()
                .newInstance();
        one = new ProbeFinder(WORDS.get(0), kernels);
        few = new FewFinder(WORDS, kernels);
        sampling = new GramFinder(WORDS, Needle.shortestOf(WORDS));
        shiftOr = new ShiftOrFinder(WORDS, Needle.shortestOf(WORDS));
        teddy = new TeddyFinder(WORDS, kernels);
        run = new ClassRunFinder(
                Collections.nCopies(12, AsciiClass.EMPTY.with('e').with('r')), true, kernels);
    }

    @Benchmark
    public int findNul() {
        return kernels.indexOf(text, 0, SIZE, (byte) 0);
    }

    @Benchmark
    public int countLines() {
        return kernels.count(text, 0, SIZE, (byte) '\n');
    }

    @Benchmark
    public int findLiteral() {
        return one.find(text, 0, SIZE);
    }

    @Benchmark
    public int findFourInTurn() {
        return few.find(text, 0, SIZE);
    }

    @Benchmark
    public int findFourBySampling() {
        return sampling.find(text, 0, SIZE);
    }

    @Benchmark
    public int findFourByShiftOr() {
        return shiftOr.find(text, 0, SIZE);
    }

    @Benchmark
    public int findFourByTeddy() {
        return teddy.find(text, 0, SIZE);
    }

    @Benchmark
    public int findRunOfClass() {
        return run.find(text, 0, SIZE);
    }
}
