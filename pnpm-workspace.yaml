packages: [server, web, shared, lua, e2e]

allowBuilds:
  better-sqlite3: true
  esbuild: false
  msgpackr-extract: false

packageExtensions:
  # It reads TSX and type-only imports through the compiler API, which TypeScript 7 no longer has.
  dependency-cruiser:
    dependencies:
      typescript: ~5.9.3
