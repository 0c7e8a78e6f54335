package dev.greph.internal.formats;

import java.io.PrintWriter;
import java.util.spi.ToolProvider;

/** Lists the modules that this one brings. A tool is the service that has no effect on a host until it is asked for. */
public final class LibraryListing implements ToolProvider {
    @Override
    public String name() {
        return "greph-formats";
    }

    @Override
    public int run(PrintWriter out, PrintWriter err, String... arguments) {
        LibraryListing.class.getModule().getDescriptor().requires().forEach(module -> out.println(module.name()));
        return 0;
    }
}
