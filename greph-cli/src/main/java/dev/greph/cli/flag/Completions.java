package dev.greph.cli.flag;

import java.util.ArrayList;
import java.util.List;

/** Shell completion scripts for a command that has flags and file operands. */
public final class Completions {
    private final String command;
    private final List<Word> words = new ArrayList<>();

    private record Word(String spelling, String help, boolean valued, List<String> choices) {}

    public Completions(String command, List<FlagTable<?>> tables) {
        this.command = command;
        for (FlagTable<?> table : tables) {
            for (FlagTable.Section<?> section : table.sections) {
                for (Flag<?> flag : section.flags()) {
                    add(flag, flag.help);
                    if (flag.negation != null) {
                        add(flag.negation, "Undo " + flag.name() + ".");
                    }
                }
            }
        }
    }

    private void add(Flag<?> flag, String help) {
        for (String spelling : flag.names) {
            if (words.stream().noneMatch(word -> word.spelling.equals(spelling))) {
                words.add(new Word(spelling, help, flag.arity == Flag.Arity.REQUIRED, flag.choices));
            }
        }
    }

    /** Returns the script for a shell, or throws {@link UsageException}. */
    public String forShell(String shell) {
        return switch (shell) {
            case "bash" -> bash();
            case "zsh" -> zsh();
            case "fish" -> fish();
            case "powershell" -> powerShell();
            case "elvish" -> elvish();
            default -> throw new UsageException("the shell must be bash, elvish, fish, powershell or zsh");
        };
    }

    public String bash() {
        var cases = new StringBuilder();
        for (Word word : words) {
            if (word.valued && !word.choices.isEmpty()) {
                cases.append("    %s) COMPREPLY=($(compgen -W '%s' -- \"$word\")); return ;;\n"
                        .formatted(word.spelling, String.join(" ", word.choices)));
            }
        }
        return """
                _%1$s() {
                  local word=${COMP_WORDS[COMP_CWORD]}
                  case ${COMP_WORDS[COMP_CWORD - 1]} in
                %3$s  esac
                  [[ $word == -* ]] && COMPREPLY=($(compgen -W '%4$s' -- "$word"))
                }
                complete -F _%1$s -o bashdefault -o default %2$s
                """.formatted(command.replace('-', '_'), command, cases, spellings(" "));
    }

    public String zsh() {
        var script = new StringBuilder("#compdef " + command + "\n\n_" + command + "() {\n  _arguments -s -S \\\n");
        for (Word word : words) {
            String help = word.help.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]");
            String joiner = !word.valued ? "" : word.spelling.length() == 2 ? "+" : "=";
            String values = word.choices.isEmpty() ? "_files" : "(" + String.join(" ", word.choices) + ")";
            String spec = "*" + word.spelling + joiner + "[" + help + "]" + (word.valued ? ":value:" + values : "");
            script.append("    '").append(spec.replace("'", "'\\''")).append("' \\\n");
        }
        return script + """
                    '*:file:_files'
                }

                if [[ $funcstack[1] == _%1$s ]]; then _%1$s "$@"; else compdef _%1$s %1$s; fi
                """.formatted(command);
    }

    public String fish() {
        var script = new StringBuilder();
        for (Word word : words) {
            boolean letter = word.spelling.length() == 2;
            script.append(
                    "complete -c " + command + (letter ? " -s " : " -l ") + word.spelling.substring(letter ? 1 : 2));
            script.append(word.valued ? " -r" : "");
            script.append(word.choices.isEmpty() ? "" : " -f -a '" + String.join(" ", word.choices) + "'");
            script.append(" -d '" + word.help.replace("\\", "\\\\").replace("'", "\\'") + "'\n");
        }
        return script.toString();
    }

    public String powerShell() {
        return """
                Register-ArgumentCompleter -Native -CommandName '%s' -ScriptBlock {
                    param($word)
                    @('%s') | Where-Object { $word.StartsWith('-') -and $_ -clike "$word*" }
                }
                """.formatted(command, spellings("', '"));
    }

    public String elvish() {
        return """
                set edit:completion:arg-completer[%s] = {|@words|
                    put '%s'
                    edit:complete-filename $words[-1]
                }
                """.formatted(command, spellings("' '"));
    }

    private String spellings(String separator) {
        return String.join(separator, words.stream().map(Word::spelling).toList());
    }
}
