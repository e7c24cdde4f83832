# Usage: SECONDS BLOCKS PROGRAM [ARGUMENT]...
ulimit -c 0
ulimit -s "$(ulimit -H -s)"
ulimit -t "$1"
ulimit -f "$2"
shift 2
exec "$@"
