import { build } from 'esbuild';

await build({
  entryPoints: { cli: 'src/edges/cli/main.ts', mcp: 'src/edges/cli/mcp-main.ts' },
  outdir: '../dist',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  external: ['better-sqlite3', 'better-sqlite3-13'],
  // Its default entry is UMD, whose own `require` calls cannot be bundled.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
});
