import { setTimeout as delay } from 'node:timers/promises';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Waits for work to end, but no longer than `ms`. The work goes on either way. */
export async function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  try {
    await Promise.race([work, new Promise((resolve) => (timer = setTimeout(resolve, ms)))]);
  } finally {
    clearTimeout(timer);
  }
}

/** Waits for work to end, unless the signal aborts first. The work goes on either way. */
export async function waitUntil(work: Promise<unknown>, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  const listening = new AbortController();
  const aborted = new Promise((resolve) =>
    signal?.addEventListener('abort', resolve, { signal: listening.signal }),
  );
  await Promise.race([work, aborted]).finally(() => listening.abort());
  signal?.throwIfAborted();
}

/** Throws the signal's own reason if it aborts. */
export async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  await delay(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
}
