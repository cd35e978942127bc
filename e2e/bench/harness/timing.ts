import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 15 * 60_000;

export function quantile(values: number[], share: number) {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  return (sorted[Math.floor(place)] + sorted[Math.ceil(place)]) / 2;
}

export const median = (values: number[]) => quantile(values, 0.5);

export async function timed(work: () => Promise<unknown>) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** The median time of some calls, after one that warms the server up. */
export async function typicalMs(times: number, work: () => Promise<unknown>) {
  await work();
  const durations: number[] = [];
  while (durations.length < times) durations.push(await timed(work));
  return median(durations);
}

/** Asks until the answer is truthy: seldom enough not to slow the work, and late by 25 ms or 2% at most. */
export async function until<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  const startedAt = performance.now();
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    const waitedMs = performance.now() - startedAt;
    if (waitedMs > PATIENCE_MS) throw new Error(`Gave up waiting for ${String(ask)}`);
    await sleep(Math.max(25, waitedMs / 50));
  }
}

/** Works at a fixed rate, never twice at once. `stop` rejects if the work did. */
export function repeat(everyMs: number, work: () => Promise<unknown>, firstAfterMs = 0) {
  const stopped = new AbortController();
  const rest = (ms: number) => sleep(Math.max(ms, 0), true, { signal: stopped.signal }).catch(() => false);
  async function loop() {
    for (let restMs = firstAfterMs; await rest(restMs);) restMs = everyMs - (await timed(work));
  }
  const looping = loop();
  looping.catch(() => {});
  return {
    stop: () => {
      stopped.abort();
      return looping;
    },
  };
}
