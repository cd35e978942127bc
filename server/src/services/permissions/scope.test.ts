import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../storage/sqlite/database.ts';
import { pickStrongest } from './permits.ts';
import { globsOf, canAccess } from './scope.ts';

test.each([
  ['mail', 'mail', true],
  ['mail', 'mail-eu', false],
  ['mail', 'Mail', false],
  ['mail-*', 'mail-', true],
  ['*-eu', 'mail-eu', true],
  ['a*a', 'a', false],
  ['{mail}.?', '{mail}.x', false],
])('%s fits %s: %s', (pattern, name, fits) => {
  expect(canAccess({ queues: [pattern] }, { name })).toBe(fits);
});

test('the ledger reads a pattern as everything else does', () => {
  const folder = mkdtempSync(join(tmpdir(), 'queue-inspector-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const db = openDatabase(folder, { file: 'globs.sqlite', synchronous: 'NORMAL', migrations: [] });
  const glob = db.prepare('SELECT ? GLOB value FROM json_each(?)').pluck();
  const text = fc.string({ unit: fc.constantFrom('a', 'A', '*', '?', '[', ']', '^', 'é'), maxLength: 4 });
  fc.assert(
    fc.property(text, text, (pattern, name) => {
      const scope = { queues: [pattern] };
      expect(glob.get(name, globsOf(scope)) === 1).toBe(canAccess(scope, { name }));
    }),
    { seed: 1, numRuns: 5000 },
  );
  db.close();
});

test('the highest role wins, and a lower one does not widen it', () => {
  const mail = { role: 'operator', queues: ['mail'] };
  expect(pickStrongest([{ role: 'viewer' }, mail, { role: 'operator', queues: ['sms'] }])).toEqual({
    role: 'operator',
    queues: ['mail', 'sms'],
  });
  expect(pickStrongest([mail, { role: 'operator' }])).toEqual({ role: 'operator' });
  expect(pickStrongest([])).toBeUndefined();
});
