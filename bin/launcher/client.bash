# Hands the invocation to the resident server and exits with its status, or returns if a new JVM must run it.
# The protocol is described in the package dev.greph.cli.server.

call_server() {
  local pid slots served variables variable fields=() slot n verb text writer= reader= began= closed=
  { read -r pid slots && read -r served && read -r variables; } 2>/dev/null <"$server/address" || return
  [[ $served == "$edition" && -O $server && ! -L $server && -O $server/address ]] && kill -0 "$pid" 2>/dev/null || return
  for variable in $variables; do
    [[ -z ${!variable+set} ]] || fields+=("$variable=${!variable}")
  done

  set -C
  for ((n = 0; n < slots; n++)); do
    slot=$server/$pid/$(((n + $$) % slots))
    printf '%s\0' $$ "$name" "$streams" "$PWD" "${fields[@]}" '' "$@" 2>/dev/null >"$slot.request" && break
  done
  set +C
  ((n < slots)) && [[ -p $slot.call ]] || return

  # Opening for both reading and writing first keeps the second open from waiting for a server that has died.
  {
    exec 8<>"$slot.call"
    echo $$ >&8
    while read -r -t 2 -u 9 verb && [[ $verb == alive ]]; do :; done
    if [[ $verb != run ]]; then
      echo bye >&8
      return
    fi
    echo go >&8
    trap 'kill $writer $reader 2>/dev/null' EXIT
    while read -r -t 10 -u 9 verb text; do
      case $verb in
      input)
        began=1
        { exec "$cat" >"$slot.input"; } <&0 2>/dev/null 8>&- 9<&- &
        reader=$!
        ;;
      output | error | exit)
        # cat has said why it failed, unless its reader has gone, which the command then learns for itself.
        [[ ! $writer ]] || { wait $writer || (($? > 128)) || closed=1; writer=; }
        began=1
        if [[ $verb == output ]]; then
          [[ $text != again ]] || echo ready >&8
          { exec "$cat" <"$slot.output"; } 8>&- 9<&- &
          writer=$!
        elif [[ $verb == error ]]; then
          printf %b "$text" >&2
        else
          [[ ! $reader ]] || { kill $reader && wait $reader; } 2>/dev/null
          reader=
          echo bye >&8
          [[ ! $closed ]] || exit 2
          exit "$text"
        fi
        ;;
      esac
    done
  } 8<>"$slot.reply" 9<"$slot.reply"

  # The server has died or hangs. A command that may have changed files is not run again.
  [[ $began || " $*" == *\ -U* || " $*" == *\ --update-all* || " $*" == *\ --write* ]] || { trap - EXIT; return; }
  echo "$name: the server stopped answering" >&2
  exit 2
}

call_server "$@"
