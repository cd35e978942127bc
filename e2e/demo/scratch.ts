import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Makes a folder that takes every temporary file from here on, and is deleted however the demo ends.
 *
 * Nothing in the demo is worth a graceful shutdown, so leaving is synchronous: it works halfway through
 * start-up, and a second Ctrl-C cannot interrupt it.
 */
export function enterScratchFolder(): string {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => leave(0));
  process.on('uncaughtException', (error) => {
    console.error(error.message);
    leave(1);
  });

  const folder = mkdtempSync(join(tmpdir(), 'queue-inspector-demo-'));
  process.env.TMPDIR = folder;
  return folder;

  function leave(code: number) {
    // Added last, so that it runs after the exit listeners that kill Redis and the console.
    process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    process.exit(code);
  }
}
