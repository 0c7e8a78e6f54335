# Sets `confined` to the flags that a JVM needs under `ulimit -v`. By default it reserves over a gigabyte for classes and
# compiled code, and the C library 64 MB for each thread. Asking `ulimit` would take a subshell, so this reads /proc.
confined=() limits=
{ read -r -d '' limits </proc/self/limits; } 2>/dev/null
if [[ $limits && $limits != *'address space         unlimited'* ]]; then
  confined=(-XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=48m)
  export MALLOC_ARENA_MAX=1
fi
