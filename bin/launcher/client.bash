# Hands the command to the resident server and exits with its status, or returns if a new JVM must run it. It sets
# `reached` if there is a server. The package dev.greph.cli.serve.server describes the protocol.
# Parsing this file is a good part of a quick search's time, so what such a search does not need is in relay.bash.

n=0 fields=()
{
  read -r pid slots served variables <"$server.address" || return
  [[ $served == "$build" && -O ${server%/*} && ! -L ${server%/*} && -O $server.address ]] || return
  if [[ $variables ]]; then
    source "$bin/launcher/relay.bash" && pass_variables || return
  else
    # This fails if the id is now another process's, and if a sandbox gives us fewer rights than the server has.
    [[ /proc/$pid/fd/2 -ef $server.log ]] || return
  fi
  reached=1
  # The limit on open files may be too low for the descriptors that the protocol uses.
  true 89<"$server.log" || return
  set -C
  while slot=${server%/*}/$pid/$n && ((n++ < slots)); do
    printf '%s\0' $$ "$name" "$streams" "$PWD" "${fields[@]}" '' "$@" >"$slot.request" && break
  done
  set +C
} 2>/dev/null
# If every slot is taken, the loop has left the name of one that does not exist.
[[ -p $slot.call ]] || return

# Opening for both reading and writing first keeps the second open from waiting for a server that has died.
# shellcheck disable=SC2094
{
  exec 88<>"$slot.call"
  echo $$ >&88
  while read -r -t 2 -u 89 verb && [[ $verb == alive ]]; do :; done
  if [[ $verb == run ]]; then
    echo go >&88
    LC_ALL=C began= relaying=
    trap : PIPE
    # Bash ignores this signal unless it has a trap.
    trap 'exit 131' QUIT
    # The first wait also runs out if this process was stopped meanwhile, and may have taken a part of the line by then.
    while rest= && { IFS= read -r -t 5 -u 89 line || IFS= read -r -t 5 -u 89 rest; }; do
      line+=$rest
      verb=${line%% *} text=${line#* }
      case $relaying$verb in
      *alive) continue ;;
      *fallback) break ;;
      print)
        IFS= read -r -N "$text" -u 89 text
        printf %s "$text" 2>/dev/null || { source "$bin/launcher/relay.bash" && output_failed; }
        ;;
      exit)
        echo bye >&88
        exit "$text"
        ;;
      *)
        [[ $relaying ]] || source "$bin/launcher/relay.bash"
        relaying=relay-
        relay || break
        ;;
      esac
      began=1
    done
    # If the server has died or hangs, only a command that has done nothing and cannot change files is run again.
    [[ $verb == fallback || (! $began && ($name == rg || $name == grep)) ]] || {
      echo "$name: the server stopped answering" >&2
      exit 2
    }
  fi
  echo bye >&88
} 88<>"$slot.reply" 89<"$slot.reply"
trap - PIPE
