import { setUp } from './lib/set-up.mjs';

await setUp();

// In this process, so that arguments, signals and the exit code need no forwarding.
await import(new URL('../dist/cli.js', import.meta.url).href);
