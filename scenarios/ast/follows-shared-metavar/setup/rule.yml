id: r
language: c
message: $P freed twice
rule:
  pattern: free($P);
  follows: {pattern: free($P);, stopBy: end}
