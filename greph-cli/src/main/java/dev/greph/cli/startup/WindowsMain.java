package dev.greph.cli.startup;

import dev.greph.cli.Main;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jline.nativ.Kernel32;

/** Finds out what the standard streams are, which a batch file cannot, and then starts {@link Main}. */
public final class WindowsMain {
    private static final int STANDARD_STREAMS = 3;

    private WindowsMain() {}

    /** Takes the command's name, and then its arguments. */
    public static void main(String[] words) throws IOException {
        var kinds = new StringBuilder();
        for (int descriptor = 0; descriptor < STANDARD_STREAMS; descriptor++) {
            kinds.append(Kernel32.isatty(descriptor) != 0 ? 't' : 'p');
        }
        List<String> all = new ArrayList<>(List.of(words));
        all.add(1, kinds.toString());
        Main.main(all.toArray(new String[0]));
    }
}
