import { setTimeout as sleep } from 'node:timers/promises';

/** Only ends a wait that has hung. */
const PATIENCE_MS = 60_000;

/** Asks until the answer is truthy, and returns it. Unlike `expect.poll`, it works outside a test. */
export async function until(what, ask) {
  for (const startedAt = Date.now(); Date.now() - startedAt < PATIENCE_MS; await sleep(40)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
