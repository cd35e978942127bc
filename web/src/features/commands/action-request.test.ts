import { expect, test } from 'vitest';
import { DAY } from '../../lib/time.ts';
import { draftCommand } from './action-request.ts';

const queue = { id: 'q1', name: 'mail', backend: 'bullmq' };

test('a clean starts on the viewed state if that can be cleaned, and keeps the last day', () => {
  expect(draftCommand({ queue, action: 'clean', state: 'failed' })).toMatchObject({
    state: 'failed',
    graceMs: DAY,
  });
  expect(draftCommand({ queue, action: 'clean', state: 'active' }).state).toBe('completed');
});
