package dev.greph.internal.lang.java.types;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.code.condition.Answer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Has javac work out the types in a batch of files, and answers each file's questions from them. It belongs to one thread. */
record Compilation(ModuleCompiler compiler) {

    /** Answers the questions of some units, of which no two declare the same class. */
    void answer(List<Unit> units) throws IOException {
        JavacTask task = compiler.newTask(
                units.stream()
                        .map(unit -> compiler.source(unit.file, unit.packageName, unit.text))
                        .toList(),
                diagnostic -> {});
        List<AttributedUnit> attributed = new ArrayList<>();
        try {
            Iterable<? extends CompilationUnitTree> trees = task.parse();
            var types = new TypeRelations(task);
            for (CompilationUnitTree tree : trees) {
                attributed.add(
                        new AttributedUnit(units.get(attributed.size()), compiler.sourceOf(tree), tree, task, types));
            }
            // Looking a class up enters the units. Analysing the task would also attribute every source that they
            // refer to, so it is left for a compiler that does not attribute a class when asked about it.
            task.getElements().getTypeElement("java.lang.Object");
            attributed.forEach(AttributedUnit::attribute);
            if (attributed.stream().noneMatch(AttributedUnit::hasTypes)) {
                task.analyze();
            }
        } catch (RuntimeException | StackOverflowError | AssertionError failure) {
            isolate(units);
            return;
        }
        attributed.forEach(AttributedUnit::answerAll);
    }

    /** Retries each half of a batch on which the compiler crashed, which confines the loss to the file that it crashes on. */
    private void isolate(List<Unit> units) throws IOException {
        Interrupts.check();
        if (units.size() > 1) {
            answer(units.subList(0, units.size() / 2));
            answer(units.subList(units.size() / 2, units.size()));
            return;
        }
        Unit unit = units.get(0);
        unit.ranges
                .keySet()
                .forEach(question ->
                        unit.answers.put(question, Answer.unknown(unit.name + ", on which the compiler failed")));
    }
}
