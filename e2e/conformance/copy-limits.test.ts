import { describe, expect, test } from 'vitest';
import { openInspector, redisForFile, temporaryFolder } from '../support/inspector.ts';
import { everyLibrary, jobsOf } from '../support/drivers/index.ts';
import { databaseFor } from '../support/postgres.ts';

const redis = await redisForFile();

const payloadOf = (bytes) => `["${'x'.repeat(bytes)}"]`;
const refusedUntouched = { error: { code: 'no_room_for_copies' }, counts: { applied: 0 } };

describe.each(everyLibrary)('$library', (driver) => {
  const { failed } = driver.states;
  const removeAll = { action: 'remove', state: failed, all: true };
  const add = (jobs, queue = 'q') => driver.add(redis.client, queue, 'failed', jobs);
  const smallThenLarge = () => [
    ...jobsOf(50, { name: 'small', endingAt: 1e12 }),
    ...jobsOf(300, { payload: payloadOf(5000) }),
  ];

  test('large jobs behind small ones are known not to fit before the first deletion, however they are named', async () => {
    const jobs = smallThenLarge();
    await add(jobs);
    const inspector = openInspector(redis, { undoMegabytes: 1 });
    const refs = (await inspector.rows('q', failed)).map(({ ref }) => ref).toReversed();

    for (const command of [
      removeAll,
      { action: 'remove', scan: (await inspector.scan('q', { failing: true })).id },
      { action: 'remove', state: failed, ids: jobs.map(({ id }) => id) },
      { action: 'remove', state: failed, refs },
    ]) {
      const { copy, before } = await inspector.preview('q', command);
      expect(copy.fits).toBe(false);
      expect(await inspector.act('q', { ...command, before })).toMatchObject(refusedUntouched);
      expect(await inspector.act('q', command)).toMatchObject(refusedUntouched);
    }
    expect(await inspector.rows('q', failed)).toHaveLength(350);
  });

  test.each([
    ['failed', 10],
    ['failed', 2100],
    ['failed', 5000],
    ['waiting', 700],
    ['waiting', 30_000],
  ])('the room announced for %s jobs of %i bytes is about what their file takes', async (role, bytes) => {
    await driver.add(redis.client, 'q', role, jobsOf(400, { payload: payloadOf(bytes) }));
    const inspector = openInspector(redis);
    const command = { ...removeAll, state: driver.states[role] };
    const { estimatedBytes } = (await inspector.preview('q', command)).copy;
    const { id } = await inspector.act('q', command);

    const tables = 8 * 4096;
    const taken = (await inspector.followUps(id)).undo.bytes - tables;
    expect(estimatedBytes).toBeGreaterThanOrEqual(taken);
    // The estimate allows for SQLite's half-empty pages, which PostgreSQL's count leaves out.
    expect(estimatedBytes).toBeLessThan(taken * (databaseFor(inspector.dataDir) ? 2 : 1.2) + 400 * 350);
  });

  test('two sweeps are not promised the same room, even by two consoles, and a stopped one gives it back', async () => {
    for (const queue of ['q', 'other']) await add(jobsOf(100, { payload: payloadOf(5000) }), queue);
    const flags = { undoMegabytes: 1, dataDir: temporaryFolder() };
    const [one, two] = [openInspector(redis, flags), openInspector(redis, flags)];
    const { copy, before } = await two.preview('other', removeAll);
    expect(copy.fits).toBe(true);

    const slow = await one.start('q', { ...removeAll, ratePerSecond: 0.01 });
    await expect.poll(async () => (await one.operation(slow.id)).counts.applied).toBe(1);
    for (const inspector of [one, two])
      expect(await inspector.act('other', { ...removeAll, before })).toMatchObject(refusedUntouched);

    await one.stop(slow.id);
    expect((await two.act('other', { ...removeAll, before })).counts.applied).toBe(100);
    expect(await one.act('q', { action: 'remove', operation: slow.id })).toMatchObject(refusedUntouched);
  });

  test('jobs that were counted without their sizes are measured before a continuation deletes any', async () => {
    await add(smallThenLarge());
    const inspector = openInspector(redis, { undoMegabytes: 1 });
    const { id } = await inspector.start('q', { ...removeAll, keepCopy: false, ratePerSecond: 0.01 });
    await inspector.stop(id);

    const rest = { action: 'remove', operation: id };
    expect((await inspector.preview('q', rest)).copy.fits).toBe(false);
    expect(await inspector.act('q', rest)).toMatchObject(refusedUntouched);
  });
});
