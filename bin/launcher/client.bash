# Hands the invocation to the resident server and exits with its status, or returns if a new JVM must run it. It sets
# `reached` if there is a server. The protocol is described in the package dev.greph.cli.serve.server.

# Takes the arguments of printf. Printing short output here is much quicker than starting a cat for it.
# shellcheck disable=SC2059 # The format is one of ours.
print_output() {
  if [[ $streams != ?p? ]]; then
    printf "$@" || exit 2
  elif ! printf "$@" 2>/dev/null; then
    [[ $name == rg ]] && exit 0
    exit 141
  fi
}

# Does what the server asks until the command ends. It returns only if a new JVM must take over.
follow_server() {
  local line rest verb text began=
  while read -r -t 2 -u 89 verb && [[ $verb == alive ]]; do :; done
  [[ $verb == run ]] || return
  echo go >&88
  LC_ALL=C writer= reader= closed=
  trap : PIPE
  # Bash ignores this signal unless it has a trap.
  trap 'exit 131' QUIT
  # The first wait also runs out if this process was stopped meanwhile, and may have taken a part of the line by then.
  while rest= && { IFS= read -r -t 5 -u 89 line || IFS= read -r -t 5 -u 89 rest; }; do
    line+=$rest
    verb=${line%% *} text=${line#* }
    # cat has said why it failed, unless its reader has gone, which the command then learns for itself.
    [[ ! $writer || $verb == alive || $verb == input ]] || { wait "$writer" || (($? > 128)) || closed=1; writer=; }
    case $verb in
    alive) continue ;;
    fallback) return ;;
    print)
      IFS= read -r -N "$text" -u 89 text
      print_output %s "$text"
      ;;
    1) print_output %b "$text" ;;
    2) printf %b "$text" >&2 ;;
    input)
      trap 'kill $writer $reader 2>/dev/null' EXIT
      { exec "$cat" >"${slot%/*}/$text"; } <&0 2>/dev/null 88>&- 89<&- &
      reader=$!
      ;;
    output | resume)
      [[ $verb == output ]] || echo ready >&88
      trap 'kill $writer $reader 2>/dev/null' EXIT
      { exec "$cat" <"${slot%/*}/$text"; } 88>&- 89<&- &
      writer=$!
      ;;
    exit)
      [[ ! $reader ]] || { kill "$reader" && wait "$reader"; } 2>/dev/null
      reader=
      echo bye >&88
      [[ ! $closed ]] || exit 2
      exit "$text"
      ;;
    *) break ;;
    esac
    began=1
  done

  # The server has died or hangs. Only a command that cannot have changed files is run again.
  [[ ! $began && ($name == rg || $name == grep) ]] && return
  echo "$name: the server stopped answering" >&2
  exit 2
}

call_server() {
  local pid slots served variables variable fields=() slot n
  read -r pid slots served variables 2>/dev/null <"$server.address" || return
  [[ $served == "$build" && -O ${server%/*} && ! -L ${server%/*} && -O $server.address ]] || return
  if [[ $variables ]]; then
    kill -0 "$pid" 2>/dev/null || return
    for variable in $variables; do
      [[ -z ${!variable+set} ]] || fields+=("$variable=${!variable}")
    done
  else
    # This fails if the number is now another process's, and if a sandbox gives us fewer rights than the server has.
    [[ /proc/$pid/fd/2 -ef $server.log ]] || return
  fi
  reached=1
  # The limit on open files may be too low for the descriptors that the protocol uses.
  { : 89</dev/null; } 2>/dev/null || return

  set -C
  for ((n = 0; n < slots; n++)); do
    slot=${server%/*}/$pid/$n
    printf '%s\0' $$ "$name" "$streams" "$PWD" "${fields[@]}" '' "$@" 2>/dev/null >"$slot.request" && break
  done
  set +C
  ((n < slots)) && [[ -p $slot.call ]] || return

  # Opening for both reading and writing first keeps the second open from waiting for a server that has died.
  # shellcheck disable=SC2094
  {
    exec 88<>"$slot.call"
    echo $$ >&88
    follow_server
    echo bye >&88
  } 88<>"$slot.reply" 89<"$slot.reply"
  trap - PIPE
}

call_server "$@"
