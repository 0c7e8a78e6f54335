# Runs the command in a new JVM, and exits with its status.

code_flags=
# shellcheck disable=SC1091
[[ ! $edition ]] || source "$edition/jvm.bash"

# The JVM would take a closed standard input's number for a file of its own.
[[ -e /dev/fd/0 || ! -e /dev/fd ]] || exec </dev/null

# The JVM needs UTF-8 to leave names intact, and the C library's messages untranslated. It announces the other three
# variables on standard error.
export GREPH_CALLER_LC_ALL=$caller_locale
for variable in LANGUAGE JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS; do
  [[ -z ${!variable+set} ]] || { export "GREPH_CALLER_$variable=${!variable}" && unset "$variable"; }
done

# The launcher does not parse flags. It guesses the job, which affects only speed, from the files that the words name and
# from a list that Training has made of greph's flag table.
# Bash reads much faster in the C locale.
LC_ALL=C inputs=0 previous= input= walks= code= compiles=
[[ $name != sg && $name != ast-grep ]] || code=1
for word; do
  [[ ! -e $word && $word != - ]] || ((inputs += 1))
  if [[ -d $word ]]; then
    walks=1 input=
  elif [[ -e $word && $previous != -* ]]; then
    # A file right after a flag may be its value, such as a list of patterns.
    walks= input=$word
  fi
  [[ $name != greph* || $word != -* || " $code_flags " != *" ${word%%=*} "* ]] || code=1
  case $name:${word%%=*} in greph*:--check | greph*:--where | greph*:--uses | greph*:--subtypes | greph*:--rename | greph*:--verify)
    code=1 compiles=1 ;;
  esac
  previous=$word
done
[[ $input || ($streams == [pf]* && ! $code && $name != greph-index) ]] || walks=1

# A JVM loads all of its start-up cache, so the smallest that is likely to suffice is the fastest. Any of them is correct.
if [[ $code ]]; then
  kind=code
  # A file's tree and matches must die young: on JDK 25, the old generation grows rather than being collected.
  [[ $GREPH_JAVA_OPTIONS == *-Xm* ]] || jvm+=(-Xms80m -Xmn64m -XX:SurvivorRatio=2)
  # The optimizing compiler would get only the scans for literals, and wins its time back only if there are many of those.
  [[ $1 == scan ]] || jvm+=(-XX:TieredStopAtLevel=1)
  # A parser has hundreds of methods that call the same few helpers, and compiling each copy of those is not worth it.
  jvm+=(-XX:C1MaxInlineSize=20 -XX:C1MaxInlineLevel=2)
  if [[ $compiles ]]; then
    # javac runs for seconds, in thousands of methods of which none is very hot, and keeps all that it has read. So the JVM's
    # usual thresholds return, and the heap starts large enough to need no full collection.
    jvm+=(-XX:Tier3InvocationThreshold=200 -XX:Tier3MinInvocationThreshold=100 -XX:Tier3CompileThreshold=2000
      -XX:SweeperThreshold=90 -XX:MetaspaceSize=128m)
    [[ $GREPH_JAVA_OPTIONS == *-Xm* ]] || jvm+=(-Xms320m -Xmn160m -XX:MaxTenuringThreshold=1)
  fi
elif [[ $walks ]]; then
  kind=tree
else
  kind='file'
fi
# A JVM that is still compiling waits 10 ms before it exits. So for what is likely a short text, it must not start on
# the methods that its cache recommends. Files that report no size, such as those of /proc, are never read here.
if [[ ! $walks ]] && ! { [[ -f $input && -s $input ]] && read -r -d '' -n 32768 _ <"$input"; } 2>/dev/null; then
  [[ $cache != -XX:AOTCache* ]] || jvm+=(-XX:-AOTReplayTraining)
  # If that file is all there is to read, the optimizing compiler need not even start.
  [[ ! -f $input || ! -s $input || ! -r $input || $inputs != 1 ]] || jvm+=(-XX:TieredStopAtLevel=1)
fi
source "$bin/launcher/address-space.bash"
{ export LC_ALL=$utf8_locale; } 2>/dev/null
set -f
# shellcheck disable=SC2206 # The options are words.
options=("${confined[@]}" $GREPH_JAVA_OPTIONS)
jvm+=(${cache:+"$cache/$kind"} "${options[@]}")

# A JVM that cannot start exits with 1, which means "no match". So this shell waits for the JVM, which reports a real 1
# as 111 and ends if this shell is killed (see LauncherWatch). The /proc of another namespace has another number for us.
launcher=$$
[[ /proc/$$ -ef /proc/self || ! -e /proc/self ]] || read -r launcher _ </proc/self/stat
# No JVM starts in a directory that has been deleted. It starts elsewhere, and reaches that directory through this shell.
deleted=
[[ $PWD -ef . || ! -e /proc/self ]] || pwd -P >/dev/null 2>&1 || deleted=1 jvm+=("-Duser.dir=/proc/$launcher/cwd")
{
  trap - INT QUIT
  [[ ! $deleted ]] || cd / 2>/dev/null || exit 2
  exec "${jvm[@]}" "-Dgreph.launcher=$launcher" dev.greph.cli.Main "$name" "$streams" "$@"
} <&0 &
caught=
trap 'caught=HUP; kill -HUP $!' HUP
trap 'caught=TERM; kill -TERM $!' TERM
# Neither bash nor a JVM ends on this signal by itself.
trap 'kill -TERM $!; wait $!; exit 131' QUIT
# A review has had Ctrl-C from its terminal already, and a second one would cut short what it does about the first.
trap 'caught=INT; [[ $streams == tt? && $name != rg && $name != grep ]] || kill -INT $!' INT
{
  wait $!
  status=$?
  if [[ $caught ]]; then
    trap - HUP INT TERM
    wait $!
    status=$?
    ((status <= 128)) || kill "-$caught" $$
  fi
} 2>/dev/null
((status != 111)) || exit 1
if ((status == 112)); then
  # The command will serve an editor or an agent for hours (see Host). Its JVM gets the full compiler and a heap that can
  # shrink, and must leave standard output to the protocol.
  exec "${java[@]}" --add-modules=jdk.incubator.vector -XX:+UseSerialGC -Xms24m -XX:MaxNewSize=48m -XX:MinHeapFreeRatio=10 \
    -XX:MaxHeapFreeRatio=30 -XX:-ShrinkHeapInSteps -XX:+DisplayVMOutputToStderr "${options[@]}" \
    dev.greph.cli.Main "$name" "$streams" "$@"
fi
# These are the statuses of a JVM that fails, that cannot be run, that aborts, and that has a segmentation fault.
[[ $status =~ ^(1|126|127|134|139)$ ]] || exit $status

# Our flags keep the JVM quiet, so it is asked again for its reason.
if { reason=$("${jvm[@]}" -XX:+UnlockDiagnosticVMOptions -XX:+DisplayVMOutput -version 2>&1 </dev/null); } 2>/dev/null; then
  echo "$name: the JVM failed; if that happens again, delete $state" >&2
else
  reason=${reason#*compiler directives added$'\n'}
  reason=${reason:-it crashes; a limit on memory or processes may be too low}
  echo "$name: the JVM cannot start${GREPH_JAVA_OPTIONS:+ with GREPH_JAVA_OPTIONS=$GREPH_JAVA_OPTIONS}: ${reason//$'\n'/ }" >&2
fi
exit 2
