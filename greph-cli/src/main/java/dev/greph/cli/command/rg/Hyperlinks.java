package dev.greph.cli.command.rg;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.LinkFormat;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Parses {@code --hyperlink-format}. The result alternates between literal text and variable names, starting with text. */
final class Hyperlinks {
    private static final List<String> VARIABLES = List.of("path", "line", "column", "host", "wslprefix");
    private static final Path LINUX_HOSTNAME = Path.of("/proc/sys/kernel/hostname");

    private Hyperlinks() {}

    private static String expandPreset(String format) {
        return switch (format) {
            case "none" -> "";
            case "default", "file" -> "file://{host}{path}";
            case "grep+" -> "grep+://{path}:{line}";
            case "kitty" -> "file://{host}{path}#{line}";
            case "macvim" -> "mvim://open?url=file://{path}&line={line}&column={column}";
            case "textmate" -> "txmt://open?url=file://{path}&line={line}&column={column}";
            case "cursor", "vscode", "vscode-insiders", "vscodium" -> format + "://file{path}:{line}:{column}";
            default -> format;
        };
    }

    static List<String> parse(String value) {
        String format = expandPreset(value);
        if (format.isEmpty()) {
            return List.of();
        }
        var parts = new ArrayList<String>();
        var variables = new ArrayList<String>();
        var text = new StringBuilder();
        int at = 0;
        while (at < format.length()) {
            char c = format.charAt(at++);
            boolean doubled = at < format.length() && format.charAt(at) == c;
            if ((c != '{' && c != '}') || doubled) {
                text.append(c);
                at += c == '{' || c == '}' ? 1 : 0;
                continue;
            }
            int end = format.indexOf('}', at);
            if (c == '}' || end < 0) {
                throw invalid(
                        c == '}'
                                ? "unopened variable: found '}' without a corresponding '{' preceding it"
                                : "unclosed variable: found '{' without a corresponding '}' following it");
            }
            String variable = format.substring(at, end);
            if (!VARIABLES.contains(variable)) {
                throw invalid("invalid hyperlink format variable: '" + variable + "', choose from: "
                        + String.join(", ", VARIABLES));
            }
            parts.addAll(List.of(text.toString(), variable));
            variables.add(variable);
            text.setLength(0);
            at = end + 1;
        }
        parts.add(text.toString());
        check(parts.get(0), variables);
        return parts;
    }

    private static void check(String start, List<String> variables) {
        if (variables.isEmpty()) {
            throw invalid("at least a {path} variable is required in a hyperlink format, or otherwise use a valid "
                    + "alias: default, none, cursor, file, grep+, kitty, macvim, textmate, vscode, vscode-insiders, "
                    + "vscodium");
        }
        if (!variables.contains("path")) {
            throw invalid("the {path} variable is required in a hyperlink format");
        }
        if (variables.contains("column") && !variables.contains("line")) {
            throw invalid("the hyperlink format contains a {column} variable, but no {line} variable is present");
        }
        if (!start.matches("(?s)[0-9A-Za-z+.-]+:.*")) {
            throw invalid("the hyperlink format must start with a valid URL scheme, i.e., [0-9A-Za-z+-.]+:");
        }
    }

    private static UsageException invalid(String reason) {
        return new UsageException("invalid hyperlink format: " + reason);
    }

    /** Fills in the variables that are the same for every link. */
    static LinkFormat resolve(RgArgs args, Invocation invocation) {
        var parts = new ArrayList<>(args.hyperlinkFormat);
        for (int at = parts.size() - 2; at > 0; at -= 2) {
            boolean host = parts.get(at).equals("host");
            if (host || parts.get(at).equals("wslprefix")) {
                String distribution = invocation.environment().get("WSL_DISTRO_NAME");
                String value = host ? hostname(args, invocation) : distribution == null ? "" : "wsl$/" + distribution;
                parts.set(at - 1, parts.get(at - 1) + value + parts.remove(at + 1));
                parts.remove(at);
            }
        }
        return new LinkFormat(parts);
    }

    private static String hostname(RgArgs args, Invocation invocation) {
        if (args.hostnameProgram.isEmpty()) {
            return systemHostname();
        }
        try (var output = ProgramOutput.start(invocation, List.of(args.hostnameProgram), null)) {
            String name = new String(output.readAllBytes(), StandardCharsets.UTF_8).strip();
            return name.isEmpty() ? systemHostname() : name;
        } catch (IOException e) {
            return systemHostname();
        }
    }

    private static String systemHostname() {
        try {
            // The name is read from /proc where possible,
            // because InetAddress also looks it up in DNS, which can take seconds.
            return Files.exists(LINUX_HOSTNAME)
                    ? Files.readString(LINUX_HOSTNAME).strip()
                    : InetAddress.getLocalHost().getHostName();
        } catch (IOException e) {
            return "";
        }
    }
}
