import { UncertainWrite } from '@queue-inspector/shared/adapters';
import { expect, test } from 'vitest';
import { BatchRunner } from './batch.ts';

const batchOf = (count) => ({
  state: 'failed',
  jobs: Array.from({ length: count }, (_, index) => ({ id: `${index}`, pin: '' })),
});

/** `takes(offered, turn)` says how many jobs a script has time for. */
function runnerOf(takes) {
  const [offers, outcomes] = [[], []];
  const entry = { aboutToTouch: () => 1, settled: (_, settled) => outcomes.push(...settled) };
  const runner = new BatchRunner(entry, async (_, jobs) =>
    Array.from({ length: takes(jobs.length, offers.push(jobs.length)) }, () => ({})),
  );
  return { runner, offers, outcomes };
}

test('a sweep starts with a small script, and a short end of one batch does not shrink the next', async () => {
  const { runner, offers } = runnerOf((offered) => offered);
  await runner.run(batchOf(310));
  await runner.run(batchOf(400));
  expect(offers).toEqual([100, 200, 10, 200, 200]);
});

test('a script that runs out of time is offered little more than it took, and no job is passed over', async () => {
  const { runner, offers } = runnerOf((offered) => Math.min(offered, 30));
  const batch = batchOf(150);
  expect(await runner.run(batch)).toEqual(batch.jobs.map(({ id }) => id));
  expect(offers).toEqual([100, 40, 40, 40, 30]);
});

test('a short end of a batch is no sign that a script has time for more', async () => {
  const { runner, offers } = runnerOf((offered) => Math.min(offered, 80));
  await runner.run(batchOf(83));
  await runner.run(batchOf(100));
  expect(offers).toEqual([83, 3, 90, 20]);
});

test.each([
  { lostAt: 1, applied: 0, unknown: 100 },
  { lostAt: 3, applied: 300, unknown: 200 },
])('losing write $lostAt leaves just its $unknown jobs unknown', async ({ lostAt, applied, unknown }) => {
  const { runner, outcomes } = runnerOf((offered, turn) => {
    if (turn === lostAt) throw new UncertainWrite('redis_unavailable', 'Redis is away');
    return offered;
  });
  await expect(runner.run(batchOf(1000))).rejects.toThrow('Redis is away');
  expect(outcomes.map(({ outcome, reason }) => reason ?? outcome)).toEqual([
    ...Array(applied).fill('applied'),
    ...Array(unknown).fill('unknown'),
    ...Array(1000 - applied - unknown).fill('not-reached'),
  ]);
});
