package dev.greph.cli.startup;

import dev.greph.cli.indexing.UserStores;
import dev.greph.cli.serve.server.ServerControl;
import dev.greph.cli.serve.server.ServerFiles;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;

/**
 * The process behind {@code greph --server}. The launcher passes the action, the start of the server's file names, its
 * build, the file that turns the server off, and then the command that starts a JVM.
 */
public final class ControlMain {
    private ControlMain() {}

    public static void main(String[] words) throws InterruptedException {
        var control = new ServerControl(
                new ServerFiles(Path.of(words[1]).toAbsolutePath()), words[2], Path.of(words[3]), System.out::println);
        List<String> java = List.of(words).subList(4, words.length);
        try {
            int status = control.perform(words[0], ServerMain.command(java, System.getenv()));
            if (words[0].equals("disable")) {
                UserStores.removeAutomatic(System.getenv());
            }
            System.exit(status);
        } catch (IOException e) {
            System.err.println("greph: " + (e instanceof FileSystemException ? "cannot use " : "") + e.getMessage());
            System.exit(2);
        }
    }
}
