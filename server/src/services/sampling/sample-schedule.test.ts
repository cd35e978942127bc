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

test.each([
  [1000, 20],
  [5000, 4],
  [50_000, 4],
])(
  'among %d queues, an idle one is counted %d times in 20 s, and each second once it wakes',
  async (queues, times) => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    vi.advanceTimersByTime(1000);
    const idle = { counts: { waiting: 0 }, states: { waiting: 0 }, rates: {}, workers: 1 };
    const recount = vi.fn(async () => idle);
    const queue = { label: { id: 'a1b2c3d4' }, reader: { sample: async () => idle, recount } };
    const schedule = new SampleSchedule();
    schedule.plan(queues, 0);
    for (const _ of [1, 2]) await schedule.sample(queue);
    await schedule.recount(queue);

    async function countLooks(seconds) {
      recount.mockClear();
      for (let second = 0; second < seconds; second++) {
        vi.advanceTimersByTime(1000);
        if (schedule.isDue(queue)) await schedule.recount(queue);
      }
      return recount.mock.calls.length;
    }
    expect(await countLooks(20)).toBe(times);

    recount.mockImplementation(async () => ({ ...idle, counts: { waiting: 1, active: 1 } }));
    expect(await countLooks(5)).toBeGreaterThan(0);
    expect(await countLooks(3)).toBe(3);
  },
);
