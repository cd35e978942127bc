import '../../lib/validation.ts';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { startOffloading } from '../../lib/offload.ts';
import { StartError } from '../../lib/start-error.ts';
import { version } from '../../lib/version.ts';

export async function runProgram(program: Command): Promise<void> {
  // Where memory is plentiful, V8 would let a long scan's garbage grow to four times the live heap.
  setFlagsFromString('--heap-growing-percent=30');
  startOffloading();
  try {
    await program.version(version).parseAsync();
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    program.error(`error: ${error.message}`);
  }
}

/** Returns a function that closes and exits, once, as a signal would. */
export function exitOnSignal(close: () => Promise<void>): () => void {
  let closing: Promise<void> | undefined;
  // Writing nothing first lets what is queued for a pipe go out.
  const exit = () =>
    void (closing ??= close().then(() => void process.stdout.write('', () => process.exit(0))));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, exit);
  return exit;
}
