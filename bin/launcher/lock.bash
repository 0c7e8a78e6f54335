# Holds a directory's lock until this shell exits. It waits for another holder, and takes over from one that has died.
lock() {
  local holder me=${BASHPID:-$$}
  held_lock=$1/lock
  until ln -s "$me" "$held_lock" 2>/dev/null; do
    holder=$(readlink "$held_lock")
    # A holder that has ended in the usual way may have been followed by another already.
    if [[ $holder ]] && ! kill -0 "$holder" 2>/dev/null && [[ $(readlink "$held_lock") == "$holder" ]]; then
      rm -f "$held_lock"
    else
      sleep 0.2
    fi
  done
  trap 'rm -f "$held_lock"' EXIT
}
