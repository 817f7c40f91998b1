packages:
  - packages/*
  - adapters/*
verifyDepsBeforeRun: install
allowBuilds:
  better-sqlite3: true
  esbuild: true
overrides:
  # 13 needs Node 22, and the workspace must run on Node 20.
  better-sqlite3: 12.11.1
