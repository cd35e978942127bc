import { expect, test } from 'vitest';
import { toRows } from './groups.ts';

test('groups follow their first queue, and each starts a new row', () => {
  const queues = ['sms', 'mail-eu', '{mail}:7', '42', 'mail12'].map((name) => ({ name }));
  const rows = toRows(queues, 'stem', 2).map((row) => row.heading ?? row.queues.map(({ name }) => name));
  expect(rows).toEqual(['sms', ['sms'], 'mail', ['mail-eu', '{mail}:7'], ['mail12'], 'Other', ['42']]);
});
