# Hooks for https://pre-commit.com. Both need greph on PATH; docs/ci.md says more.
# They always run, because pre-commit names no file that is missing on disk, even if a push sends it.
- id: greph
  name: greph
  description: Check the files of the commit or push against the project's rules.
  entry: integrations/pre-commit/check files
  language: script
  types: [text]
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
  require_serial: true
  always_run: true

- id: greph-changed
  name: greph (changed lines)
  description: Check only what the commit or push changes.
  entry: integrations/pre-commit/check changed
  language: script
  types: [text]
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
  require_serial: true
  always_run: true
