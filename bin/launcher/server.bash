# Starts, stops and describes the resident server. The launcher sets `server`, its folder.

# Sets `pid` and succeeds if a server is running, of whatever build.
find_server() {
  { read -r pid _ && read -r served; } 2>/dev/null <"$server/address" && kill -0 "$pid" 2>/dev/null &&
    [[ $(ps -o args= -p "$pid" 2>/dev/null || tr '\0' ' ' <"/proc/$pid/cmdline") == *ServerMain* ]]
}

stop_server() {
  find_server || pid=
  rm -f "$server/address"
  [[ $pid ]] || return 0
  # It ends by itself once its last client has.
  for _ in {1..50}; do kill -0 "$pid" 2>/dev/null && [[ $(ps -o stat= -p "$pid" 2>/dev/null) != Z* ]] && sleep 0.1 || break; done
  kill -9 "$pid" 2>/dev/null
  rm -rf "${server:?}/$pid"
}

start_server() {
  (umask 077 && mkdir -p "$server") && [[ -O $server && ! -L $server && $(ls -ld "$server") == drwx------* ]] || {
    echo "greph: $server must be a folder of your own, with mode 0700" >&2
    return 2
  }
  source "$bin/launcher/lock.bash"
  lock "$server"
  find_server && [[ $served == "$edition" ]] && return
  rm -f "$server/address"
  for old in "$server"/[0-9]*; do kill -0 "${old##*/}" 2>/dev/null || rm -rf "$old"; done

  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  set -m -f
  (
    cd / && for fd in {3..255}; do eval "exec $fd>&-"; done
    trap '' HUP
    LC_ALL=$utf8_locale exec "${java[@]}" -XX:+UseSerialGC -Xms32m -Xmn16m --add-modules=jdk.incubator.vector -XX:MinHeapFreeRatio=10 \
      -XX:MaxHeapFreeRatio=30 -XX:-ShrinkHeapInSteps -Djdk.nio.maxCachedBufferSize=1048576 $GREPH_JAVA_OPTIONS \
      dev.greph.cli.ServerMain "$server" "$edition"
  ) </dev/null >"$server/log" 2>&1 &
  pid=$!
  disown
  set +m
  until [[ -f $server/address ]]; do
    kill -0 "$pid" 2>/dev/null || { echo "greph: the server did not start; see $server/log" >&2 && return 2; }
    sleep 0.1
  done
}

control_server() {
  PATH=/usr/bin:/bin:$PATH
  local pid served
  case $* in
  start) start_server && echo "the server is running (process $pid)" ;;
  stop) stop_server && echo "the server is not running" ;;
  status)
    find_server || { echo "the server is not running" && return 1; }
    [[ $served == "$edition" ]] || { echo "the server (process $pid) is of another build, and is not used" && return 1; }
    echo "the server is running (process $pid)"
    ;;
  *) echo "greph: --server takes start, stop or status" >&2 && return 2 ;;
  esac
}
