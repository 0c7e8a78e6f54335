# The flags that tune a JVM for a single search. The resident server gets none of them.
# docs/internals/engine.md explains the policy.
# shellcheck disable=SC2034,SC2154 # prepare.bash sets `root` and `version`, the JDK's release, and reads the arrays.

# At its usual address, the start-up cache needs no pass over its pointers.
tuning=(-XX:+UseSerialGC -Xms32m -Xmn16m -XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput -XX:ArchiveRelocationMode=0
  -XX:-LogEvents)

# The optimizing compiler, C2, gets the packages that touch every byte of the input. For code that runs once a file, a
# line or a node, it would take longer than it saves, so that code ends in C1. one-shot.json names the packages. It also
# has C2 always inline the reading of a word, which a short profile can make look rare: as a call, it makes a scan three
# times slower. The file has no comment, since JDK 17 cannot read one there.
tuning+=("-XX:CompilerDirectivesFile=$root/bin/launcher/one-shot.json")

# C2 would otherwise compile each loop again as a part of each of its callers.
tuning+=(-XX:FreqInlineSize=100 -XX:InlineSmallCode=600)

# Compiling a method with profiling costs time, and so does running that code, above all on several threads. So the
# interpreter takes the profile, and a method that is called often goes from there straight to its last tier.
tuning+=(-XX:Tier3InvocationThreshold=5000 -XX:Tier3MinInvocationThreshold=500 -XX:Tier3CompileThreshold=50000
  -XX:Tier0ProfilingStartPercentage=10 -XX:Tier4InvocationThreshold=200 -XX:Tier4MinInvocationThreshold=100
  -XX:Tier4CompileThreshold=2000)

# A loop that is called often is compiled once, for its next call, and not a second time for the call that is running.
tuning+=(-XX:Tier4BackEdgeThreshold=2000000 -XX:Tier2InvokeNotifyFreqLog=9 -XX:Tier2BackedgeNotifyFreqLog=21
  -XX:Tier3InvokeNotifyFreqLog=8 -XX:Tier3BackedgeNotifyFreqLog=19)

# A method that was cold in training may be hot in this search, and by default would wait 100 times as long for its turn.
((version < 25)) || tuning+=(-XX:Tier0ProfileDelayFactor=2 -XX:Tier2ProfileDelayFactor=20)

# Method handles and reflection would otherwise generate classes that a short run never gains from.
tuning+=(-Djava.lang.invoke.MethodHandle.CUSTOMIZE_THRESHOLD=-1)
((version < 22)) || tuning+=(-Djdk.reflect.useNativeAccessorOnly=true)

# Further flags for the runs that make the start-up caches. From JDK 25 on, a cache also records the tier in which each
# method ended, and a search compiles the method for that tier at its first call. So only what is hot for every file
# should be compiled at all, and whatever is compiled should reach its last tier.
training=()
((version < 25)) || training=(-Xbatch -XX:Tier3InvocationThreshold=30000 -XX:Tier3MinInvocationThreshold=1000
  -XX:Tier3CompileThreshold=500000 -XX:Tier3BackEdgeThreshold=600000 -XX:Tier4BackEdgeThreshold=20000
  -XX:Tier4CompileThreshold=200 -XX:Tier3InvokeNotifyFreqLog=6
  -XX:Tier4MinInvocationThreshold=50)

# Only a training run has to generate classes for its lambdas, so the code for that must not count as hot.
for package in java/lang/{classfile,invoke} java/util/{jar,zip} jdk/internal/{classfile,constant,loader}; do
  ((version < 25)) || training+=("-XX:CompileCommand=CompileThresholdScaling,$package/*.*,100.0")
done
