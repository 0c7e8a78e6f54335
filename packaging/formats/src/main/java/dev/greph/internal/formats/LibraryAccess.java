package dev.greph.internal.formats;

import java.io.PrintWriter;
import java.util.spi.ToolProvider;

/**
 * Lets the core use the classes of Maven that the build merges into this module. They are absent when the module's
 * descriptor is compiled, so it cannot export them. A tool is the kind of service that does nothing until it is asked for.
 */
public final class LibraryAccess implements ToolProvider {
    @Override
    public String name() {
        return "greph-formats";
    }

    @Override
    public int run(PrintWriter out, PrintWriter err, String... arguments) {
        Module module = LibraryAccess.class.getModule();
        if (module.isNamed()) {
            module.getLayer().modules().forEach(module::addReads);
            module.getLayer()
                    .findModule("dev.greph")
                    .ifPresent(core -> module.getPackages().forEach(name -> module.addExports(name, core)));
        }
        return 0;
    }
}
