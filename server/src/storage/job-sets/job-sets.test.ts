import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { onDisk } from '../copies/disk-size.ts';
import { openDatabase } from '../sqlite/database.ts';
import { HOUR } from '../../lib/time.ts';
import { FrozenSets } from './job-sets.ts';

function folderForTest() {
  const folder = mkdtempSync(join(tmpdir(), 'queue-inspector-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function setsIn(folder: string) {
  const sets = new FrozenSets(folder);
  onTestFinished(() => sets.close());
  return sets;
}

test('a set keeps the totals of the jobs that it will act on, and each job’s share of them', async () => {
  const sets = setsIn(folderForTest());
  const jobs = [
    { id: 'a', version: '1', bytes: 100, caution: 'last-attempt' },
    { id: 'b', version: '2', skipReason: 'locked' },
    { id: 'c', version: '3', bytes: 9000 },
  ];
  const set = await sets.freeze('question', 7, Readable.from([{ state: 'failed', jobs }]));

  expect(set).toMatchObject({ size: 3, bytes: onDisk(100) + onDisk(9000), cautions: { 'last-attempt': 1 } });
  expect([sets.find('question', 7), sets.get(set.id)]).toEqual([set, set]);
  expect([...sets.batches(set)]).toEqual([{ state: 'failed', jobs }]);
});

test('a set that version 1 stored opens whole, as not measured', () => {
  const folder = folderForTest();
  const released = `
    CREATE TABLE sets (
      id INTEGER PRIMARY KEY AUTOINCREMENT, question TEXT NOT NULL, before INTEGER NOT NULL, size INTEGER,
      expires_at INTEGER NOT NULL, held_until INTEGER NOT NULL DEFAULT 0, erased INTEGER NOT NULL DEFAULT FALSE
    ) STRICT;
    CREATE INDEX sets_by_question ON sets (question, before);
    CREATE TABLE batches (id INTEGER PRIMARY KEY, set_id INTEGER NOT NULL, state TEXT NOT NULL, jobs TEXT NOT NULL) STRICT;
    CREATE INDEX batches_by_set ON batches (set_id);
    INSERT INTO sets VALUES (4, 'question', 7, 2, ${Date.now() + HOUR}, 0, FALSE);
    INSERT INTO batches VALUES (1, 4, 'failed', '[["a","b"],["1","2"],[null,"locked"]]');`;
  openDatabase(folder, { file: 'scans.sqlite', synchronous: 'NORMAL', migrations: [released] }).close();

  const sets = setsIn(folder);
  const set = sets.find('question', 7);
  expect(set).toEqual({ id: 4, size: 2, bytes: null, cautions: {} });
  expect([...sets.batches(set)]).toEqual([
    {
      state: 'failed',
      jobs: [
        { id: 'a', version: '1' },
        { id: 'b', version: '2', skipReason: 'locked' },
      ],
    },
  ]);
});

test('a count that has expired is erased, and its `before` is refused rather than read as a time', async () => {
  const sets = setsIn(folderForTest());
  onTestFinished(() => void vi.useRealTimers());
  const slice = { state: 'failed', jobs: [{ id: 'a', version: '1' }] };
  const set = await sets.freeze('question', 7, Readable.from([slice]));
  expect([...sets.batches(sets.find('question', 7))]).toEqual([slice]);
  expect(sets.find('question', 8)).toBeUndefined();

  vi.setSystemTime(Date.now() + HOUR + 1);
  sets.eraseExpired();
  expect([...sets.batches(set)]).toEqual([]);
  expect(() => sets.find('question', 7)).toThrow('Count the jobs again');
});
