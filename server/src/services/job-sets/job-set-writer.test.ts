import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../../../e2e/support/inspector.ts';
import { loadSettings } from '../../config/settings.ts';
import { HOUR } from '../../lib/time.ts';
import { onDisk } from '../../storage/copies/disk-size.ts';
import { schema } from '../../storage/job-sets/schema.ts';
import { openDatabase } from '../../storage/sqlite/database.ts';
import { createStores } from '../../storage/stores.ts';
import { Task } from '../tasks/task.ts';
import { JobSetWriter } from './job-set-writer.ts';

function open(dataDir = temporaryFolder()) {
  const stores = createStores(loadSettings({ dataDir }, {}));
  onTestFinished(() => stores.close());
  const store = stores.jobSets;
  return {
    store,
    writer: async (limit?) =>
      new JobSetWriter(store, await store.create(Date.now() + HOUR), new Task(), limit),
    async read(id) {
      const batches = [];
      for await (const { part, jobs } of store.readBatches(id)) batches.push({ part, jobs });
      return batches;
    },
  };
}

const jobsOf = (count) => Array.from({ length: count }, (_, index) => ({ id: `${index}`, version: '1' }));

test('a set keeps the totals of the jobs that it will act on, and each job’s share of them', async () => {
  const sets = open();
  const jobs = [
    { id: 'a', version: '1', bytes: 100, caution: 'last-attempt' },
    { id: 'b', version: '2', skipReason: 'locked' },
    { id: 'c', version: '3', bytes: 9000, group: 4 },
  ];
  const writer = await sets.writer();
  await writer.add('failed', jobs);
  const set = await writer.finish();

  expect(set).toMatchObject({ size: 3, bytes: onDisk(100) + onDisk(9000), cautions: { 'last-attempt': 1 } });
  expect(await sets.store.find(set.id)).toEqual(set);
  expect(await sets.read(set.id)).toEqual([{ part: 'failed', jobs }]);
});

test('a set takes jobs up to its limit, in full batches, and keeps them when it refuses more', async () => {
  const sets = open();
  const writer = await sets.writer(2500);
  await writer.add('failed', jobsOf(2500));
  await expect(writer.add('failed', jobsOf(1))).rejects.toThrow('over 2,500 jobs');
  const { id } = await writer.finish();
  expect((await sets.read(id)).map(({ jobs }) => jobs.length)).toEqual([1000, 1000, 500]);
});

test('a set of format 1 opens whole, as not measured, and is kept for as long as it was held', async () => {
  const folder = temporaryFolder();
  openDatabase(folder, { ...schema, sqlite: schema.sqlite.slice(0, 1) })
    .exec(
      `INSERT INTO sets VALUES (4, 'question', 7, 2, 0, ${Date.now() + HOUR}, FALSE);
       INSERT INTO batches VALUES (1, 4, 'failed', '[["a","b"],["1","2"],[null,"locked"]]');`,
    )
    .close();
  const sets = open(folder);
  await sets.store.eraseExpired();

  expect(await sets.store.find(4)).toEqual({ id: 4, size: 2, bytes: null, cautions: {} });
  const jobs = [
    { id: 'a', version: '1' },
    { id: 'b', version: '2', skipReason: 'locked' },
  ];
  expect(await sets.read(4)).toEqual([{ part: 'failed', jobs }]);

  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + HOUR + 1);
  await sets.store.eraseExpired();
  expect([await sets.store.find(4), await sets.read(4)]).toEqual([undefined, []]);
});
