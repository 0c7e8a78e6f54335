/**
 * Brings the libraries behind Greph's file formats into the module graph.
 *
 * <p>{@code dev.greph} is an automatic module, so that it reads whichever of its optional libraries are there, on either
 * path. Such a module cannot require others. The JVM resolves every module that provides a service which the JDK uses, and
 * so resolves this one, and with it those below, without the user naming them.
 */
module dev.greph.formats {
    requires com.fasterxml.jackson.databind;
    requires jdk.unsupported;
    requires org.apache.commons.compress;
    requires org.apache.commons.io;
    requires org.snakeyaml.engine;
    requires org.tukaani.xz;
    requires static org.jspecify;

    provides java.util.spi.ToolProvider with
            dev.greph.internal.formats.LibraryAccess;
}
