import { expect, test } from 'vitest';
import { keepOrder } from '../../lib/order.ts';
import { arrange, holdInPlace } from './arrange.ts';

const queue = (name, badge, counts, kind = 'flowing') => ({
  id: name,
  name,
  backend: 'bullmq',
  prefix: 'bull',
  warnings: [],
  badge,
  counts,
  verdict: { kind },
});

const queues = [
  queue('calm-10', 'healthy', { waiting: 90 }),
  queue('calm-9', 'healthy', { waiting: 1 }, 'idle'),
  queue('backlog', 'waiting', { waiting: 5000 }, 'growing'),
  queue('old failures', 'failed', { failed: 900 }),
  queue('stuck', 'healthy', { waiting: 12 }, 'stuck'),
  queue('poison', 'failed', { failed: 3 }, 'failing'),
];
const listNames = (view) =>
  arrange(queues, { filter: '', flag: '', sort: '', ...view }).map(({ name }) => name);

test('the worst come first, and healthy queues stay in the order of their names', () => {
  expect(listNames({})).toEqual(['stuck', 'poison', 'backlog', 'old failures', 'calm-9', 'calm-10']);
});

test('filters and sorts combine', () => {
  expect(listNames({ filter: ' CALM', sort: 'waiting' })).toEqual(['calm-10', 'calm-9']);
  expect(listNames({ flag: 'failed', sort: 'failed' })).toEqual(['old failures', 'poison']);
});

test('a backend’s name, typed whole, shows its queues', () => {
  const mixed = [...queues, { ...queue('mailers', 'healthy', {}), backend: 'sidekiq', prefix: '' }];
  expect(arrange(mixed, { filter: 'Sidekiq', flag: '', sort: '' })).toMatchObject([{ name: 'mailers' }]);
});

test.each([
  ['bul', ['bulk-mail']],
  ['ull', []],
  ['asy', []],
  ['bull:', ['bulk-mail', 'sms']],
  ['bull:sm', ['sms']],
  ['sho', ['orders']],
  ['shop:ord', ['orders']],
])('the filter "%s" matches a default prefix only when it is typed whole', (filter, names) => {
  const all = [
    queue('bulk-mail', 'healthy', {}),
    queue('sms', 'healthy', {}),
    { ...queue('orders', 'healthy', {}), prefix: 'shop' },
    { ...queue('push', 'healthy', {}), backend: 'asynq', prefix: 'asynq' },
  ];
  expect(arrange(all, { filter, flag: '', sort: '' }).map(({ name }) => name)).toEqual(names);
});

test('old failures need no attention', () => {
  expect(listNames({ flag: 'attention' })).toEqual(['stuck', 'poison', 'backlog']);
});

test('a held queue stays when it stops matching, and goes when it is deleted', () => {
  const [a, b, c, d] = queues;
  expect(holdInPlace([c, b, a], [a], [a, b, d])).toEqual([b, a]);
});

test('a held order puts newcomers last', () => {
  const [a, b, c] = queues;
  expect(keepOrder([a, b], [c, b, a])).toEqual([a, b, c]);
});
