id: x
valid:
- "valid code"
invalid:
- "invalid code"
