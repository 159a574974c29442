# Starts the JVM for the installation in $home. Most runs take under 40 ms, so the usual path
# through this file runs no program but cksum.
# shellcheck shell=sh disable=SC2154,SC3013

# Java 17 takes the encoding of file names and arguments from the locale, so the user's own is
# kept only to choose a language.
locale=${LC_ALL:-${LC_MESSAGES:-$LANG}}
if [ -d /System/Library ]; then export LC_ALL=en_US.UTF-8; else export LC_ALL=C.UTF-8; fi

# Options meant for other JVMs could stop this one. Its own come from UPSOLVE_JAVA_OPTS.
unset JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS

# However it was spelt, one installation gets one cache.
home=$(CDPATH='' cd -P -- "$home" && pwd) || exit 3

java=${JAVA_HOME:+$JAVA_HOME/bin/java}
if [ ! -x "$java" ] && ! java=$(command -v java); then
  echo "upsolve: Java 17 or later is needed; install a JDK, or put java on the PATH" >&2
  exit 3
fi

jars="upsolve upsolve-cli commons-cli jackson-core jmustache progressbar jline-terminal"
jars="$jars upsolve-judge jna asm snakeyaml-engine jsoup hppc automaton jts-core"
jars="$jars commonmark apache-mime4j-core commons-io tomlj"

use_jars_in() {
  classpath=
  for name in $jars; do classpath=${classpath:+$classpath:}$1/$name.jar; done
}

# One subshell gives both the limit on address space, in kB, and the name of the cache.
# shellcheck disable=SC3045
facts=$(ulimit -v && echo "$home $java" | cksum)
space=${facts%%[!0-9]*}
key=${facts#*[!0-9a-z]}

# The class-data archive and the runs that use it must agree on these.
options="-Xmx3g -Xms64m -Xmn16m -XX:-UsePerfData -Xlog:disable"
options="$options -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0"
collector=-XX:+UseG1GC

# By default a JVM reserves over 2 GB beyond its heap, and the C library 64 MB for each thread.
if [ "${space:-16777216}" -lt 16777216 ]; then
  options="$options -Xmx$((space < 12582912 ? space / 4 : 3145728))k"
  options="$options -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m"
  export MALLOC_ARENA_MAX=2
fi

# An archive suits one build on one JDK. Its folder is named after both, and holds an empty file
# with the modification time of each. It also holds copies of the jars, because Java 17 archives
# nothing from a path with a space or a Hangul letter in it.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/upsolve/${key%% *}
jar=$home/lib/upsolve-cli.jar

same_time() {
  [ -e "$2" ] && ! [ "$1" -nt "$2" ] && ! [ "$1" -ot "$2" ]
}

is_cached() {
  for name in $jars; do [ -s "$cache/$name.jar" ] || return; done
  [ -s "$cache/classes.jsa" ] && same_time "$jar" "$cache/build" && same_time "$java" "$cache/jdk"
}

# Each file is made in a private folder and then renamed, so that no run ever sees half of one.
make_archive() (
  mkdir -p "$cache" && work=$(mktemp -d "$cache/work.XXXXXX") || exit
  trap 'rm -rf "$work"' EXIT
  trap 'exit 130' INT TERM
  # Once either of these is gone, any Upsolve may clear this folder.
  printf '%s\n' "$home" "$java" >"$cache/owners"
  # shellcheck disable=SC2086
  cp -p "$home"/lib/*.jar "$work" && mv -f "$work"/*.jar "$cache" &&
    "$java" $options $collector -XX:DumpLoadedClassList="$work/list" -cp "$classpath" \
      dev.upsolve.cli.ArchiveTrainer "$work" &&
    "$java" $options $collector -Xshare:dump -XX:SharedClassListFile="$work/list" \
      -XX:SharedArchiveFile="$work/classes.jsa" -cp "$classpath" &&
    mv -f "$work/classes.jsa" "$cache" &&
    touch -r "$jar" "$cache/build" && touch -r "$java" "$cache/jdk"
)

use_jars_in "$cache"
archive=-XX:SharedArchiveFile=$cache/classes.jsa
if ! is_cached && ! make_archive </dev/null >/dev/null 2>&1; then
  use_jars_in "$home/lib"
  archive=-Xshare:auto
fi

# The optimising compiler pays off only in cubic loops. All else ends sooner on the quick compiler
# alone, which then need not slow its code down to profile it.
compiler=-XX:TieredStopAtLevel=1
before=
for word; do
  case $before=$word in
    --method=brute-force | --method=cubic-dp) compiler= ;;
    *) case $word in --method=brute-force | --method=cubic-dp) compiler= ;; esac ;;
  esac
  before=$word
done
options="$options $compiler -XX:Tier3BackEdgeThreshold=10000"

# A JVM refuses two collectors.
case $UPSOLVE_JAVA_OPTS in *-XX:+Use*GC | *-XX:+Use*GC[!A-Za-z]*) collector= ;; esac

# From Java 24, system calls need leave. Giving it would slow the start of other commands.
case $1 in judge | stress | grade | infer) options="$options --enable-native-access=ALL-UNNAMED" ;; esac

terminals=
[ -t 0 ] && terminals=0
[ -t 1 ] && [ "$TERM" != dumb ] && terminals=${terminals}1
[ -t 2 ] && [ "$TERM" != dumb ] && terminals=${terminals}2

# shellcheck disable=SC2086
exec "$java" $options $collector "$archive" $UPSOLVE_JAVA_OPTS -Dupsolve.command="$0" \
  -Dupsolve.locale="$locale" -Dupsolve.terminals="$terminals" -Djava.io.tmpdir="${TMPDIR:-/tmp}" \
  -cp "$classpath" dev.upsolve.cli.Main "$@"
