import { expect, onTestFinished, test, vi } from 'vitest';
import { SampleSchedule } from './sample-schedule.ts';

const busy = { counts: { waiting: 1, active: 1 }, rates: { completed: 5, failed: 0 }, workers: 1 };

test.each([
  [1000, 10_000],
  [8000, 8000],
])('looked at every %d ms, a busy queue is sampled whole after %d ms', async (intervalMs, expectedMs) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  vi.advanceTimersByTime(intervalMs);
  const queue = { reader: { sample: async () => busy, recount: async () => ({ ...busy }) } };
  const schedule = new SampleSchedule();
  // The first turn is cut short at random.
  for (const _ of [1, 2]) await schedule.sample(queue);

  const sampledAt = performance.now();
  do vi.advanceTimersByTime(intervalMs);
  while (await schedule.recount(queue));
  expect(performance.now() - sampledAt).toBe(expectedMs);
});
