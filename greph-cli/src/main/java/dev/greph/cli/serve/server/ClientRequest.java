package dev.greph.cli.serve.server;

import dev.greph.cli.invocation.StreamKind;
import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What a client asks for. Its request file has fields that each end in NUL. */
record ClientRequest(
        String command,
        String streams,
        Path workingDirectory,
        Map<String, String> environment,
        List<String> arguments) {
    /** The variables that a client passes on systems where the server cannot read its environment. */
    static final String VARIABLES =
            "HOME TERM NO_COLOR LC_ALL LC_CTYPE LANG LOCPATH POSIXLY_CORRECT GREP_COLOR GREP_COLORS "
                    + "RIPGREP_CONFIG_PATH WSL_DISTRO_NAME XDG_CONFIG_HOME XDG_CACHE_HOME GIT_CONFIG_GLOBAL GIT_CONFIG_SYSTEM SHELL "
                    + "GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE GIT_COMMON_DIR GIT_OBJECT_DIRECTORY GIT_ALTERNATE_OBJECT_DIRECTORIES "
                    + "MAVEN_OPTS MAVEN_ARGS MAVEN_HOME M2_HOME GREPH_NO_INDEX GREPH_INDEX_DIR GREPH_JAVA_OPTIONS";

    /** Splits a request file: process id, command, stream kinds, directory, variables, an empty field, and the arguments. */
    static List<String> fields(byte[] content) {
        return List.of(OsStrings.decode(content).split("\0", -1));
    }

    static ClientRequest of(List<String> fields, ProcessInfo client) throws IOException {
        int gap = fields.indexOf("");
        if (gap < 4 || gap == fields.size() - 1) {
            throw new IOException("the request is cut off");
        }
        Path folder = OsStrings.toPath(fields.get(3)).toRealPath();
        if (!client.worksIn(folder)) {
            throw new IOException("the client's working directory has no path");
        }
        return new ClientRequest(
                fields.get(1),
                fields.get(2),
                folder,
                ProcessInfo.HAS_PROC ? client.environment() : ProcessInfo.variables(fields.subList(4, gap)),
                fields.subList(gap + 1, fields.size() - 1));
    }

    StreamKind kindOf(int descriptor) {
        return StreamKind.of(streams.charAt(descriptor));
    }

    boolean mayWriteFiles() {
        return !command.equals("rg") && !command.equals("grep");
    }
}
