import { setUp } from './lib/set-up.mjs';

await setUp('redis', 'postgres', 'chromium');

const { register } = await import('tsx/esm/api');
register();
await import(new URL('../e2e/bench/main.ts', import.meta.url).href);
