# Decides when the resident server starts itself, and hands `greph --server` to ServerControl, which does the rest.

off_switch=${XDG_CONFIG_HOME:-$HOME/.config}/greph/no-server

# Runs ServerControl in place of this shell, which must be a background job. A server that it starts inherits a session
# of its own, and none of the caller's open files.
exec_control() {
  local file option heap=() detach=()
  # shellcheck disable=SC1091
  [[ ! $edition ]] || source "$edition/jvm.bash"
  for file in /dev/fd/*; do
    [[ ${file##*/} != *[!0-9]* ]] && ((${file##*/} > 2)) && eval "exec ${file##*/}>&-"
  done
  # ServerControl learns from its own heap limit how much a command may have.
  set -f
  for option in $GREPH_JAVA_OPTIONS; do
    [[ $1 == start || $1 == auto ]] && [[ $option == -Xmx* || $option == -XX:MaxRAM* || $option == -XX:MaxHeapSize* ]] && heap+=("$option")
  done
  source "$bin/launcher/address-space.bash"
  PATH=$PATH:/usr/bin:/bin
  ! type -P setsid >/dev/null || detach=(setsid)
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  trap '' HUP
  # The parsers are as fast without the optimizing compiler, which would spend seconds on them during the next searches.
  local compiler=(-XX:+UnlockDiagnosticVMOptions "-XX:CompilerDirectivesFile=$root/bin/launcher/server.json")
  LC_ALL=$utf8_locale exec "${detach[@]}" "${java[@]}" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "${confined[@]}" \
    "${heap[@]}" dev.greph.cli.startup.ControlMain "$1" "$server" "$build" "$off_switch" "${java[@]}" "${compiler[@]}"
}

# The shell's job control gives the job a process group of its own, where there is no setsid to do more.
control_in_background() {
  type -P setsid >/dev/null || set -m
  exec_control "$1" </dev/null &
  set +m
}

control_server() {
  [[ $* =~ ^(start|stop|status|disable|enable)$ ]] || {
    echo "greph: --server takes start, stop, status, disable or enable" >&2
    return 2
  }
  [[ $1 != start || $(ulimit -v) == unlimited ]] || {
    echo "greph: the server cannot run under a limit on address space (ulimit -v)" >&2
    return 2
  }
  control_in_background "$1"
  wait $!
}

# Succeeds if the server's directory is the user's own. It makes the directory only inside one that is, so that a command
# under sudo leaves nothing in the way.
has_private_folder() {
  local folder=${server%/*} above=${server%/*}
  [[ $folder == /* ]] || return
  while [[ $above && ! -e $above ]]; do above=${above%/*}; done
  [[ -O $above ]] && { [[ -d $folder ]] || (umask 077 && command -p mkdir -p "$folder") 2>/dev/null; } && [[ ! -L $folder ]]
}

# Notes this command's time, and succeeds if it is the third within two minutes.
is_third_search() {
  local earlier=0 last=0
  { read -r earlier last _ <"$server.recent"; } 2>/dev/null
  [[ $earlier$last != *[!0-9]* ]] || earlier=0 last=0
  # Truncating the file would make some file systems wait for the disk.
  printf '%12s %12s\n' "${last:-0}" "$now" 2>/dev/null 1<>"$server.recent"
  ((now >= earlier && now - earlier <= 120))
}

# Succeeds for one of the commands that try at once. A server that starts removes the claim; one that fails is not
# tried again for a minute.
claim_start() {
  local claimed won=
  if { read -r claimed <"$server.starting"; } 2>/dev/null; then
    [[ $claimed != *[!0-9]* ]] && ((now >= claimed && now - claimed < 60)) && return 1
    command -p rm -f "$server.starting"
  fi
  set -C
  echo "$now" 2>/dev/null >"$server.starting" && won=1
  set +C
  [[ $won ]]
}

# Succeeds if the limits allow a server. All its clients would share its processor time, address space and open files.
# This changes a limit, so it needs a subshell.
has_room() {
  [[ $(ulimit -t) == unlimited && $(ulimit -v) == unlimited ]] && ulimit -Sn 1024
}

# Starts the server in the background if that is wanted. Only Linux can tell whether a client has the server's rights.
start_if_due() {
  local now
  [[ $GREPH_SERVER == auto ]] || [[ ! $CI && ! -e $off_switch && $edition && $name != greph-index && -e /proc/$$/ns/mnt ]] || return
  has_private_folder || return
  printf -v now '%(%s)T' -1 2>/dev/null || now=$(command -p date +%s)
  { [[ $GREPH_SERVER == auto ]] || is_third_search; } && (has_room) 2>/dev/null && claim_start || return
  (control_in_background auto) >/dev/null 2>&1
}
