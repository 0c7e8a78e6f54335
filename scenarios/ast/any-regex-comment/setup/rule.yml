id: r
language: rust
rule:
  any: [{kind: line_comment}, {kind: block_comment}]
  regex: (?i)\btodo\b
