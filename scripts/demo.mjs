import { setUp } from './lib/set-up.mjs';

await setUp('redis');

// The demo leaves no file behind, and tsx would keep a cache in the temp folder.
process.env.TSX_DISABLE_CACHE = '1';
const { register } = await import('tsx/esm/api');
register();
await import(new URL('../e2e/demo/main.ts', import.meta.url).href);
