import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const { metafile } = await build({
  entryPoints: {
    cli: 'src/edges/cli/main.ts',
    mcp: 'src/edges/cli/mcp-main.ts',
    index: 'src/edges/mount/index.ts',
    'large-jobs': 'src/edges/threads/large-jobs.ts',
    worker: 'src/edges/mount/worker.ts',
  },
  outdir: '../dist',
  bundle: true,
  // Parsing is half of a start, so the web server and the MCP libraries are imported only where they are used.
  splitting: true,
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  external: ['better-sqlite3', 'better-sqlite3-13', 'pg-native'],
  // Its default entry is UMD, whose own `require` calls cannot be bundled.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
});

copyFileSync('src/edges/mount/types.d.ts', '../dist/index.d.ts');

// A chunk's name holds its hash, so those of earlier builds would pile up.
for (const path of readdirSync('../dist').map((name) => `../dist/${name}`))
  if (path.endsWith('.js') && !(path in metafile.outputs)) rmSync(path);
