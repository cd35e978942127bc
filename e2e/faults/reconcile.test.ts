import { expect, test } from 'vitest';
import { reconcile } from './reconcile.ts';

const job = { id: 'a', place: 'failed', payload: '[1.0]', stored: 'as it was' };
const ran = { ...job, place: 'ran' };

test.each([
  ['is duplicated', [job, ran], ['retry applied']],
  ['has another payload', [{ ...ran, payload: '[1]' }], ['retry applied']],
  ['is altered', [{ ...job, stored: 'changed' }], ['remove applied', 'undo applied']],
  ['is lost', [], ['remove unknown']],
  ['against the ledger', [ran], ['retry skipped']],
  ['against the ledger', [ran], ['retry applied', 'retry applied']],
  ['against the ledger', [job], ['remove skipped', 'undo applied']],
  ['was never reached', [job], []],
  ['was never retried', [job], ['retry unknown']],
])('reconciling notices a job that %s', (fault, after, history) => {
  const records = history
    .map((step) => step.split(' '))
    .map(([action, outcome]) => ({ id: 'a', action, outcome }));
  expect(reconcile({ before: [job], after, records, role: 'failed' })).toEqual([
    expect.stringContaining(fault),
  ]);
});
