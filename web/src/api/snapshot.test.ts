import { expect, test } from 'vitest';
import { applyDelta, markStale } from './snapshot.ts';

const [mail, sms, push] = ['mail', 'sms', 'push'].map((id) => ({ id, stale: false, staleSince: null }));
const snapshot = {
  sampledAt: 1,
  connections: [{ name: 'default', status: 'up' }],
  queues: [mail, sms, push],
};

test('a delta changes, adds and removes queues, and leaves the others the same objects', () => {
  const changed = { ...sms, paused: true };
  const next = applyDelta(snapshot, { sampledAt: 2, queues: [changed, { id: 'new' }], removed: ['push'] });
  expect(next.queues).toEqual([mail, changed, { id: 'new' }]);
  expect(next.queues[0]).toBe(mail);
  expect(next.connections).toBe(snapshot.connections);
});

test('an empty delta keeps the very same list', () => {
  const next = applyDelta(snapshot, { sampledAt: 2, queues: [], removed: [] });
  expect(next.queues).toBe(snapshot.queues);
  expect(next.sampledAt).toBe(2);
});

test('figures that were already stale keep their older date', () => {
  const { queues } = markStale({ sampledAt: 9, queues: [mail, { ...sms, stale: true, staleSince: 3 }] });
  expect(queues).toMatchObject([
    { stale: true, staleSince: 9 },
    { stale: true, staleSince: 3 },
  ]);
});
