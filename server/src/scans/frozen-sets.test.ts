import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR } from '../time.ts';
import { FrozenSets } from './frozen-sets.ts';

test('a count that has expired is erased, and its `before` is refused rather than read as a time', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'queue-inspector-test-'));
  const sets = new FrozenSets(folder);
  onTestFinished(() => {
    vi.useRealTimers();
    sets.close();
    rmSync(folder, { recursive: true });
  });
  const slice = { state: 'failed', jobs: [{ id: 'a', pin: '1' }] };
  const set = await sets.freeze('question', 7, Readable.from([slice]));
  expect([...sets.batches(sets.find('question', 7))]).toEqual([slice]);
  expect(sets.find('question', 8)).toBeUndefined();

  vi.setSystemTime(Date.now() + HOUR + 1);
  sets.eraseExpired();
  expect([...sets.batches(set)]).toEqual([]);
  expect(() => sets.find('question', 7)).toThrow('Count the jobs again');
});
