import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SharedQueries } from './shared-queries.ts';
import { Tasks } from './tasks.ts';

/** Work of three steps, before each of which the process stands still for 12 seconds. */
function stallingWork() {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const work = { done: 0, isClosed: false };
  async function* steps() {
    try {
      while (work.done < 3) {
        await nextTurn();
        vi.advanceTimersByTime(12_000);
        yield ++work.done / 3;
      }
    } finally {
      work.isClosed = true;
    }
  }
  return { work, start: () => ({ steps: steps(), answer: () => ({ done: work.done }) }) };
}

test('a request that waits is answered, however long the process stood still', async () => {
  expect(
    await new SharedQueries(new Tasks({ onStopRequest() {} }), 'find', 0).ask(
      'key',
      stallingWork().start,
      {},
    ),
  ).toEqual({
    done: 3,
  });
});

test('an answer is not kept for long because the process stood still', async () => {
  const queries = new SharedQueries(new Tasks({ onStopRequest() {} }), 'find', 0);
  const start = vi.fn(stallingWork().start);
  await queries.ask('key', start, {});
  await queries.ask('key', start, {});
  expect(start).toHaveBeenCalledTimes(1);

  vi.advanceTimersByTime(8000);
  await queries.ask('key', start, {});
  expect(start).toHaveBeenCalledTimes(2);
});

test('work that nobody waits for is dropped', async () => {
  const { work, start } = stallingWork();
  await expect(
    new SharedQueries(new Tasks({ onStopRequest() {} }), 'find', 0).ask('key', start, {
      signal: AbortSignal.abort(),
    }),
  ).rejects.toThrow('aborted');
  await expect.poll(() => work).toEqual({ done: 1, isClosed: true });
});
