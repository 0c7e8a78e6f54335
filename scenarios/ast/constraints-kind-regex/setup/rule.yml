id: r
language: php
rule: {pattern: $F($A)}
constraints:
  F: {regex: ^(md5|sha1)$}
  A: {not: {has: {kind: string}}}
