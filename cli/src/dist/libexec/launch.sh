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

use_jars_in() {
  classpath=$1/upsolve.jar:$1/upsolve-cli.jar:$1/commons-cli.jar:$1/jackson-core.jar
  classpath=$classpath:$1/jmustache.jar:$1/progressbar.jar:$1/jline-terminal.jar
  classpath=$classpath:$1/upsolve-judge.jar:$1/jna.jar:$1/asm.jar:$1/snakeyaml-engine.jar
  classpath=$classpath:$1/jsoup.jar
}

# The class-data archive and the runs that use it must agree on these.
options="-XX:+UseG1GC -Xmx3g -Xms64m -Xmn16m -XX:-UsePerfData -Xlog:disable"
options="$options -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0"

# An archive suits one build on one JDK. Its folder is named after both, and holds an empty file
# with the modification time of each. It also holds copies of the jars, because Java 17 archives
# nothing from a path with a space or a Hangul letter in it.
key=$(echo "$home $java" | cksum)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/upsolve/${key%% *}
jar=$home/lib/upsolve-cli.jar

same_time() {
  [ -e "$2" ] && ! [ "$1" -nt "$2" ] && ! [ "$1" -ot "$2" ]
}

is_cached() {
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
    "$java" $options -XX:DumpLoadedClassList="$work/list" -cp "$classpath" \
      dev.upsolve.cli.ArchiveTrainer "$work" &&
    "$java" $options -Xshare:dump -XX:SharedClassListFile="$work/list" \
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
case $* in
  *brute-force* | *cubic-dp*) ;;
  *) options="$options -XX:TieredStopAtLevel=1" ;;
esac
options="$options -XX:Tier3BackEdgeThreshold=10000"

# From Java 24, system calls need leave. Giving it would slow the start of other commands.
case $1 in judge | stress | infer) options="$options --enable-native-access=ALL-UNNAMED" ;; esac

terminals=
[ -t 0 ] && terminals=0
[ -t 1 ] && [ "$TERM" != dumb ] && terminals=${terminals}1
[ -t 2 ] && [ "$TERM" != dumb ] && terminals=${terminals}2

# shellcheck disable=SC2086
exec "$java" $options "$archive" $UPSOLVE_JAVA_OPTS -Dupsolve.command="$0" \
  -Dupsolve.locale="$locale" -Dupsolve.terminals="$terminals" -Djava.io.tmpdir="${TMPDIR:-/tmp}" \
  -cp "$classpath" dev.upsolve.cli.Main "$@"
