import { UncertainWrite } from '@queue-inspector/shared/adapters';
import { expect, test } from 'vitest';
import { Sender } from './sender.ts';
import { runBatch } from './sweep.ts';

/** `takes(offered, turn)` says how many jobs a script has time for. */
function start(count, takes) {
  const [offers, outcomes] = [[], []];
  const jobs = Array.from({ length: count }, (_, index) => ({ id: `${index}`, version: '' }));
  const entry = { recordBatch: () => 1, recordOutcomes: (_, settled) => outcomes.push(...settled) };
  const changed = runBatch(
    { state: 'failed', jobs },
    entry,
    new Sender(async (_, offer) =>
      Array.from({ length: takes(offer.length, offers.push(offer.length)) }, () => ({})),
    ),
  );
  return { changed, ids: jobs.map(({ id }) => id), offers, outcomes };
}

test('a script that runs out of time is offered little more than it took, and no job is passed over', async () => {
  const { changed, ids, offers } = start(150, (offered) => Math.min(offered, 30));
  expect(await changed).toEqual(ids);
  expect(offers).toEqual([100, 40, 40, 40, 30]);
});

test.each([
  { lostAt: 1, applied: 0 },
  { lostAt: 3, applied: 200 },
])('losing write $lostAt leaves just its 100 jobs unknown', async ({ lostAt, applied }) => {
  const { changed, outcomes } = start(1000, (offered, turn) => {
    if (turn === lostAt) throw new UncertainWrite('redis_unavailable', 'Redis is away');
    return offered;
  });
  await expect(changed).rejects.toThrow('Redis is away');
  expect(outcomes.map(({ outcome, reason }) => reason ?? outcome)).toEqual([
    ...Array(applied).fill('applied'),
    ...Array(100).fill('unknown'),
    ...Array(900 - applied).fill('not-reached'),
  ]);
});
