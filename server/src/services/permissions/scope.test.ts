import { expect, test } from 'vitest';
import { pickStrongest } from './permits.ts';
import { canAccess } from './scope.ts';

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

test('the highest role wins, and a lower one does not widen it', () => {
  const mail = { role: 'operator', queues: ['mail'] };
  expect(pickStrongest([{ role: 'viewer' }, mail, { role: 'operator', queues: ['sms'] }])).toEqual({
    role: 'operator',
    queues: ['mail', 'sms'],
  });
  expect(pickStrongest([mail, { role: 'operator' }])).toEqual({ role: 'operator' });
  expect(pickStrongest([])).toBeUndefined();
});
