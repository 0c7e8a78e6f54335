package dev.greph.internal.code.rule;

import dev.greph.internal.code.tree.FlatTree;

/** A language whose compiler needs a whole file around the few lines of a rule's example. */
public interface ExampleContext {
    /** Text to insert at a byte offset of an example, and text to append to it. */
    record Frame(int offset, String opening, String closing) {
        public static final Frame NONE = new Frame(0, "", "");
    }

    /** Returns the text that turns an example into a complete file. The number distinguishes the examples of one run. */
    Frame frameFor(FlatTree example, int number);
}
