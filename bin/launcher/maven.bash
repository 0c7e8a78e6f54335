# Runs the Maven on the user's PATH. Its script calls grep, which must not be ours, since ours may be what is being built.
run_maven() {
  local shims candidate status
  shims=$(mktemp -d) || return
  PATH=$PATH:/usr/bin:/bin type -ap grep | while read -r candidate; do
    if [[ $candidate == /* && $(head -c 200 "$candidate" | LC_ALL=C tr -d '\0') != *greph* ]]; then
      ln -s "$candidate" "$shims/grep"
      break
    fi
  done
  PATH=$shims:$PATH mvn --batch-mode --quiet -Dmaven.test.skip "$@" </dev/null && status=0 || status=$?
  rm -rf "$shims"
  return "$status"
}
