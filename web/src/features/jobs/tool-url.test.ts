import { expect, test } from 'vitest';
import { HOUR } from '../../lib/time.ts';
import { toolUrl } from './tool-url.ts';

const queue = { name: 'mail/eu', backend: 'bullmq' };

test('each field is encoded, and filled in only once', () => {
  const job = { id: '{name}', name: 'a&b #\ud800', timeline: [] };
  expect(toolUrl('/{queue}?q={id}+{name}+{other}', job, queue)).toBe(
    '/mail%2Feu?q=%7Bname%7D+a%26b%20%23%EF%BF%BD+{other}',
  );
});

test.each([
  ['failed', { processedAt: 2, finishedAt: 3 }, '01:55', '03:05'],
  ['retry', { failedAt: 2, retriedAt: 4, nextRunAt: 8 }, '03:55', '04:05'],
  ['active', { lastFailedAt: 2 }, '01:55', '09:05'],
  ['waiting', {}, '00:55', '09:05'],
])('the times lie around the latest run of a job in %s', (state, hours, from, to) => {
  const timeline = Object.entries(hours).map(([key, hour]) => ({ key, at: hour * HOUR }));
  const url = toolUrl('{from} {to}', { state, timeline, enqueuedAt: HOUR }, queue, 9 * HOUR);
  expect(decodeURIComponent(url)).toBe(`1970-01-01T${from}:00.000Z 1970-01-01T${to}:00.000Z`);
});
