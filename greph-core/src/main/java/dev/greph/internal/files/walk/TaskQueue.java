package dev.greph.internal.files.walk;

import dev.greph.files.Turn;
import dev.greph.internal.bytes.Interrupts;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The unfinished tasks of a walk, in the walk's order. Workers always take the earliest free one, so the first task is
 * never left waiting, and only that one writes: the others hold their output, and on finishing hand it to the task
 * before them. In an unordered walk, any one task at a time may write. The monitor guards everything.
 */
@SuppressWarnings("NonAtomicVolatileUpdate") // Every update holds the monitor.
final class TaskQueue {
    private static final long MAX_HELD_BYTES = 8 << 20;
    private static final int ACTION_OVERHEAD = 64;

    private final boolean ordered;
    private @Nullable Task first;
    private @Nullable Task writer;
    private long heldBytes;

    // These two are also read without the monitor, as a hint.
    private volatile int freeTasks;
    private volatile int idleWorkers;

    /** Ends the visit of a file whose output is no longer wanted. */
    static final class Dropped extends CancellationException {
        private static final long serialVersionUID = 1;
    }

    private record Held(Turn.Action action, int bytes) {}

    /** A batch of consecutive entries, which one worker visits. */
    final class Task implements Turn {
        final List<WalkedEntry> entries;
        volatile boolean dropped;

        private @Nullable Task previous;
        private @Nullable Task next;
        private boolean taken;

        /** Read and written only by the task's worker. */
        private boolean writing;

        private ArrayDeque<Held> own = new ArrayDeque<>(0);

        /** The output of finished tasks between this one and the next. */
        private ArrayDeque<Held> trailing = new ArrayDeque<>(0);

        private Task(List<WalkedEntry> entries) {
            this.entries = entries;
        }

        @Override
        public void deliver(int bytes, Action action) throws IOException {
            if (!writing && ordered && hold(this, new Held(action, bytes + ACTION_OVERHEAD))) {
                return;
            }
            boolean wasWriting = writing;
            await();
            action.run();
            if (!wasWriting) {
                endVisit();
            }
        }

        @Override
        public void await() throws IOException {
            if (!writing) {
                waitForTurn(this);
                writing = true;
                runAll(own);
            }
        }

        /** Lets other tasks of an unordered walk write again. */
        void endVisit() {
            if (writing && !ordered) {
                writing = false;
                release();
            }
        }
    }

    TaskQueue(boolean ordered) {
        this.ordered = ordered;
    }

    /** Returns the task that the walk starts with. */
    synchronized Task open() {
        var task = new Task(List.of());
        task.taken = true;
        first = task;
        return task;
    }

    /** Adds tasks right after a running one. Returns whether more are now free than workers are waiting. */
    synchronized boolean insertAfter(Task task, List<List<WalkedEntry>> batches) {
        if (task.dropped || batches.isEmpty()) {
            return false;
        }
        Task last = task;
        Task following = task.next;
        for (List<WalkedEntry> batch : batches) {
            var added = new Task(batch);
            added.previous = last;
            last.next = added;
            last = added;
        }
        last.next = following;
        if (following != null) {
            following.previous = last;
        }
        ArrayDeque<Held> empty = last.trailing;
        last.trailing = task.trailing;
        task.trailing = empty;
        freeTasks += batches.size();
        if (idleWorkers > 0) {
            notifyAll();
        }
        return freeTasks > idleWorkers + 1;
    }

    /** Whether a worker is waiting and no task is there for it. */
    boolean isShortOfTasks() {
        return idleWorkers > freeTasks;
    }

    /** Returns the earliest free task, or null once the walk is over. */
    synchronized @Nullable Task take() {
        while (first != null) {
            for (Task task = first; task != null; task = task.next) {
                if (!task.taken) {
                    task.taken = true;
                    freeTasks--;
                    return task;
                }
            }
            idleWorkers++;
            Interrupts.waitOn(this);
            idleWorkers--;
        }
        return null;
    }

    void finish(Task task) throws IOException {
        for (ArrayDeque<Held> due = dueOrRemove(task); due != null; due = dueOrRemove(task)) {
            runAll(due);
        }
    }

    /** Returns the output that a finished task must still write. If there is none, it removes the task and returns null. */
    private synchronized @Nullable ArrayDeque<Held> dueOrRemove(Task task) {
        if (task.dropped) {
            return null;
        }
        ArrayDeque<Held> output = joined(task.own, task.trailing);
        Task previous = task.previous;
        if (previous == null && !output.isEmpty()) {
            task.own = new ArrayDeque<>(0);
            task.trailing = new ArrayDeque<>(0);
            return output;
        }
        if (previous == null) {
            first = task.next;
            notifyAll();
        } else {
            previous.next = task.next;
            previous.trailing = joined(previous.trailing, output);
        }
        if (task.next != null) {
            task.next.previous = previous;
        }
        // Unlink the task, so that a remaining reference to it does not keep the other tasks in memory.
        task.previous = null;
        task.next = null;
        return null;
    }

    /** Concatenates two queues. It moves the shorter one, so that repeated joins stay cheap. */
    private static ArrayDeque<Held> joined(ArrayDeque<Held> earlier, ArrayDeque<Held> later) {
        if (earlier.size() >= later.size()) {
            while (!later.isEmpty()) {
                earlier.addLast(later.removeFirst());
            }
            return earlier;
        }
        while (!earlier.isEmpty()) {
            later.addFirst(earlier.removeLast());
        }
        return later;
    }

    /** Ends the walk with this task. In an ordered walk, those before it go on. */
    synchronized void stopAfter(Task task) {
        if (!ordered) {
            stop();
        } else if (!task.dropped) {
            drop(task.next);
            task.next = null;
            task.trailing.clear();
        }
    }

    synchronized void stop() {
        drop(first);
        first = null;
    }

    private void drop(@Nullable Task from) {
        for (Task task = from; task != null; task = task.next) {
            task.dropped = true;
        }
        notifyAll();
    }

    @SuppressWarnings("ReferenceEquality")
    private synchronized boolean hold(Task task, Held held) {
        if (task == first || heldBytes + held.bytes > MAX_HELD_BYTES) {
            return false;
        }
        heldBytes += held.bytes;
        task.own.add(held);
        return true;
    }

    @SuppressWarnings("ReferenceEquality")
    private synchronized void waitForTurn(Task task) {
        while (!task.dropped && (ordered ? task != first : writer != null)) {
            Interrupts.waitOn(this);
        }
        if (task.dropped) {
            throw new Dropped();
        }
        writer = task;
    }

    private synchronized void release() {
        writer = null;
        notifyAll();
    }

    private void runAll(ArrayDeque<Held> output) throws IOException {
        long bytes = 0;
        for (Held held = output.poll(); held != null; held = output.poll()) {
            bytes += held.bytes;
            held.action.run();
        }
        if (bytes > 0) {
            synchronized (this) {
                heldBytes -= bytes;
            }
        }
    }
}
