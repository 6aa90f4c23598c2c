- id: advisor-lint
  name: advisor lint
  description: Checks that Claude Code agent files load as written and no guarded agent is downgraded.
  entry: advisor lint --agents-only
  language: python
  files: (^|/)agents/.*\.(?i:md)$
  # Symlinks count too. One process sees all files, so that a rename can be followed.
  types: []
  require_serial: true
