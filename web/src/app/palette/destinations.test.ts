import { expect, test } from 'vitest';
import { findDestinations } from './destinations.ts';

const findLabels = (text: string, names: string[]) =>
  findDestinations(
    text,
    names.map((name) => ({ id: name, name, connection: 'default', backend: 'bullmq', prefix: 'bull' })),
  ).map(({ label }) => label);

test('a whole name comes before a beginning, and that before a part', () => {
  expect(findLabels(' Mail ', ['email', 'mailers', 'mail', 'sms'])).toEqual([
    'mail',
    'mailers',
    'email',
    'Find job Mail',
  ]);
});

test('the job is offered however many queues match', () => {
  const names = Array.from({ length: 500 }, (_, index) => `shard-7-${index}`);
  expect(findLabels('7', names).slice(-2)).toEqual(['shard-7-29', 'Find job 7']);
});
