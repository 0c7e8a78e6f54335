# Hooks for https://pre-commit.com. Both need greph on PATH; docs/ci.md says more.
- id: greph
  name: greph
  description: Check the files of the commit against the project's rules.
  entry: greph --check
  language: system
  types: [text]
  require_serial: true

- id: greph-changed
  name: greph (changed lines)
  description: Check only the lines that the commit changes.
  entry: greph --check --changed
  language: system
  types: [text]
  require_serial: true
