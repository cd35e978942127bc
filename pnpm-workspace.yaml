packages: [server, web, shared, lua, e2e]

allowBuilds:
  better-sqlite3: true
  esbuild: false
  msgpackr-extract: false
