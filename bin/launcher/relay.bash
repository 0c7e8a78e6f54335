# The parts of client.bash that a quick search on Linux does not need: standard input, long output and messages.

reader= writer= closed=

# Adds the variables that the server cannot read by itself to the request. It fails if the server has died.
pass_variables() {
  for variable in $variables; do
    [[ -z ${!variable+set} ]] || fields+=("$variable=${!variable}")
  done
  kill -0 "$pid"
}

# Exits as the real tool does when its output cannot be written. On a pipe, that means that the reader has gone.
output_failed() {
  if [[ $streams != ?p? ]]; then
    echo "$name: write error" >&2
    exit 2
  fi
  [[ $name == rg ]] && exit 0
  exit 141
}

# Carries out the reply in `verb` and `text`, and fails if it is not one of the protocol's.
relay() {
  # cat has said why it failed, unless its reader has gone, which the command then learns for itself.
  [[ ! $writer || $verb == input ]] || { wait "$writer" || (($? > 128)) || closed=1; writer=; }
  case $verb in
  print)
    IFS= read -r -N "$text" -u 89 text
    printf %s "$text" 2>/dev/null || output_failed
    ;;
  1) printf %b "$text" 2>/dev/null || output_failed ;;
  2) printf %b "$text" >&2 || true ;;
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
    trap - EXIT
    echo bye >&88
    [[ ! $closed ]] || exit 2
    exit "$text"
    ;;
  *) return 1 ;;
  esac
}
