# The flags that tune a JVM for a single search. The resident server gets none of them.
# shellcheck disable=SC2034,SC2154 # prepare.bash sets `root` and `version`, the JDK's release, and reads `tuning`.

tuning=(-XX:+UseSerialGC -Xms32m -Xmn16m)

# In a JVM that runs one search the optimizing compiler costs more than it saves, so one-shot.json keeps it to the
# inner loops. That file has no comment, since JDK 17 cannot read one there.
tuning+=(-XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput "-XX:CompilerDirectivesFile=$root/bin/launcher/one-shot.json"
  -XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=500 -XX:Tier3CompileThreshold=5000
  -XX:Tier4BackEdgeThreshold=2000000 -XX:Tier4MinInvocationThreshold=200 -XX:Tier4CompileThreshold=5000)

# Reflection would otherwise generate classes for calls that are made only once or twice.
((version < 22)) || tuning+=(-Djdk.reflect.useNativeAccessorOnly=true)
