# The launcher's slow path. It finds a JDK, builds a checkout if need be, trains the JVM's start-up cache, and
# saves the result as settings that the launcher reads from then on.

die() {
  echo "$name: $1" >&2
  exit 2
}

# Prints the directory of the JDK that `java` on PATH runs.
jdk_on_path() {
  local java link target
  java=$(type -P java) || return
  link=$java
  while [[ -L $link ]]; do
    target=$(readlink "$link")
    [[ $target == /* ]] && link=$target || link=${link%/*}/$target
  done
  if [[ -r ${link%/bin/java}/release ]]; then
    echo "${link%/bin/java}"
  else
    # This is a version manager's shim, so only running it tells. It may call grep, which must not be this launcher.
    PATH=/usr/bin:/bin:$PATH "$java" -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p'
  fi
}

# Prints the release and the directory of the newest JDK, or of the one in GREPH_JAVA_HOME.
newest_jdk() {
  local best= best_version=16 home line
  if [[ $GREPH_JAVA_HOME ]]; then
    set -- "$GREPH_JAVA_HOME"
  else
    set -- "$JAVA_HOME" "$(jdk_on_path)" /usr/lib/jvm/* {,"$HOME"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
      {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home "$HOME"/.jdks/* \
      "${SDKMAN_DIR:-$HOME/.sdkman}"/candidates/java/* "${JENV_ROOT:-$HOME/.jenv}"/versions/* \
      {"${ASDF_DATA_DIR:-$HOME/.asdf}","${MISE_DATA_DIR:-${XDG_DATA_HOME:-$HOME/.local/share}/mise}"}/installs/java/*
  fi
  for home; do
    [[ -x $home/bin/java && -r $home/release ]] || continue
    while read -r line; do
      if [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]] && ((BASH_REMATCH[1] > best_version)); then
        best=$home best_version=${BASH_REMATCH[1]}
      fi
    done <"$home/release"
  done
  [[ $best ]] && echo "$best_version $best"
}

source "$bin/launcher/lock.bash"
source "$bin/launcher/maven.bash"

build_if_stale() {
  local sources=("$root"/pom.xml "$root"/greph-c*/pom.xml "$root"/greph-c*/src/{main,build}
    "$root"/packaging/{formats,grammars,grammars/{binding,libraries}}/pom.xml "$root"/packaging/{formats,grammars/libraries}/src)
  [[ -f $built/classpath && -z $(find "${sources[@]}" -newer "$built/classpath" | head -n 1) ]] && return
  type -P mvn >/dev/null || die "building needs Maven 3.8 or newer, and mvn is not on PATH"
  echo "$name: building, which takes about half a minute" >&2
  local builder=$JAVA_HOME
  [[ -x $jdk/bin/javac ]] && builder=$jdk
  (cd "$root" && JAVA_HOME=$builder run_maven -Dgreph.bare -pl greph-cli -am package) \
    >"$state/build.log" 2>&1 || die "the build failed; see $state/build.log"
}

# A JDK before 22 cannot compile the classes that make system calls, and leaves only their sources in the core's jar. This
# compiles them into the edition's copy of that jar. Without them, searches are slower but give the same results.
add_java22_classes() (
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  jar=("$edition"/lib/greph-core-*.jar) versioned=META-INF/versions/22
  cd "$edition" && "$jdk/bin/jar" --extract --file "${jar[0]}" $versioned || exit
  if [[ ! $(find $versioned -name '*.class') ]]; then
    find $versioned -name '*.java' -exec "$jdk/bin/javac" --release 22 -proc:none -cp "${jar[0]}" {} + &&
      "$jdk/bin/jar" --update --file "${jar[0]}" $versioned
  fi
  rm -rf META-INF
)

# Makes a directory with what one JDK needs to run one build. It has its own jars, so that a later build or installation
# neither changes them under a running JVM nor spoils the start-up cache, which knows them by their timestamps.
make_edition() {
  rm -rf "$edition" && mkdir "$edition" "$edition/lib" && cp "$built"/*.jar "$edition/lib" || return
  source "$bin/launcher/address-space.bash"
  ((version < 22)) || add_java22_classes >/dev/null
  local kind record=-XX:ArchiveClassesAtExit
  ((version < 25)) || record=-XX:AOTCacheOutput
  (
    unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
    train=("${confined[@]}" dev.greph.cli.startup.Training "$edition/scratch")
    LC_ALL=$utf8_locale "${java[@]}" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "${train[@]}" sample
    for kind in file tree code; do
      LC_ALL=$utf8_locale "${jvm[@]}" "${training[@]}" "$record=$edition/$kind" "${train[@]}" $kind &
    done
    wait
  ) >/dev/null 2>&1
  { print_jvm && printf 'code_flags=%q\n' "$(cat "$edition/scratch/code-flags")"; } >"$edition/jvm.bash" &&
    rm -rf "$edition/scratch" && touch "$edition/ready"
}

# Sets `java`, the command that any of our JVMs starts with, and `jvm`, which is that command tuned for one search.
describe_jvm() {
  local jar classpath= lib=$built tuning
  [[ ! $edition ]] || lib=$edition/lib
  while read -r jar; do classpath+=${classpath:+:}$lib/$jar; done <"$built/classpath"
  java=("$jdk/bin/java" -XX:-UsePerfData -Xss4m -Xlog:disable --enable-native-access=ALL-UNNAMED -cp "$classpath")
  [[ ! $edition ]] || java+=("-Dgreph.libraries=$edition" "-XX:ErrorFile=$state/crash.log")
  ((version < 23)) || java+=(--sun-misc-unsafe-memory-access=allow)
  source "$bin/launcher/tuning.bash"
  jvm=("${java[@]}" "${tuning[@]}")
}

# An edition keeps these in a file of its own, since they are long and a command that the server runs needs neither.
print_jvm() {
  printf 'jvm=('
  printf '%q ' "${jvm[@]}"
  printf ')\njava=('
  printf '%q ' "${java[@]}"
  printf ')\n'
}

# shellcheck disable=SC2016 # It prints code.
print_settings() {
  local watched copy build=${edition##*-}
  # Each copy has a server of its own, which serves only the build that started it.
  copy=$(echo "$root $jdk" | cksum)
  printf 'copy=%s build=%s ' "${copy% *}" "${build:-0}"
  printf 'cat=%q root=%q edition=%q cache=%q ' "$(PATH=/usr/bin:/bin:$PATH type -P cat)" "$root" "$edition" "$cache"
  printf 'utf8_locale=%q\n[[ $bin/.. -ef $root && -x %q' "$utf8_locale" "${java[0]}"
  for watched; do printf ' && ! %q -nt $settings' "$watched"; done
  printf ' ]]\n'
}

# Succeeds if the state directory can be made and locked, which takes a link.
state_is_usable() {
  (umask 077 && mkdir -p "$state") && ln -s probe "$state/probe.$$" && rm -f "$state/probe.$$"
} 2>/dev/null

# Prints settings that run the jars where they lie, with no start-up cache.
print_plain_settings() {
  edition=
  describe_jvm
  print_jvm
  print_settings
}

# Prints the settings, and saves them if it can.
# shellcheck disable=SC2016 # It prints code.
prepare() {
  PATH=$PATH:/usr/bin:/bin
  local root version jdk built digest edition= cache= java jvm training git utf8_locale=C.UTF-8 watched=()
  [[ $OSTYPE != darwin* ]] || utf8_locale=en_US.UTF-8
  root=$(CDPATH= cd -P -- "$bin/.." && pwd)
  jdk=$(newest_jdk) || die "no Java 17 or newer was found; install one, or set GREPH_JAVA_HOME"
  version=${jdk%% *} jdk=${jdk#* }
  [[ -f $root/pom.xml ]] && built=$root/greph-cli/target/lib || built=$root/lib
  [[ -f $root/pom.xml || -f $built/classpath ]] || die "$root is incomplete; install it again"
  if ! state_is_usable; then
    [[ -f $built/classpath ]] || die "nothing is built, and $root is not writable"
    print_plain_settings
    return
  fi
  state=$(CDPATH= cd -P -- "$state" && pwd)
  lock "$state"
  if [[ -f $root/pom.xml ]]; then
    build_if_stale
    git=$root/.git
    [[ ! -f $git ]] || { read -r _ git <"$git"; }
    watched=("$git/HEAD" "$git/index" "$git/logs/HEAD")
  fi
  read -r digest <"$built/digest"
  edition=$state/edition-$({ echo "$root $jdk $digest"; cat "$jdk/release" "$bin"/launcher/*; } | cksum)
  edition=${edition% *}
  describe_jvm
  [[ -f $edition/ready || ! -t 2 ]] || echo "$name: preparing start-up caches, which takes some seconds and happens only once" >&2
  if [[ ! -f $edition/ready ]] && ! make_edition 2>/dev/null; then
    rm -rf "$edition"
    print_plain_settings
    return
  fi
  touch "$edition"
  ls -dt "$state"/edition-* | tail -n +4 | while read -r old; do rm -rf "$old"; done
  if [[ -f $edition/file && -f $edition/tree && -f $edition/code ]]; then
    ((version < 25)) && cache=-XX:SharedArchiveFile=$edition || cache=-XX:AOTCache=$edition
  fi
  {
    print_settings "${watched[@]}" "$jdk/release" /usr/lib/jvm
    printf '[[ $? == 0 && -f $edition/ready && -f %q ]] && ' "$built/digest"
    printf 'read -r digest <%q && [[ $digest == %q ]]\n' "$built/digest" "$digest"
  } | tee "$state/settings.new" 2>/dev/null && mv -f "$state/settings.new" "$state/${settings##*/}" 2>/dev/null
  return 0
}

prepared=$(prepare </dev/null) || exit 2
eval "$prepared"
unset prepared
