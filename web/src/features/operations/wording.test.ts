import { expect, test } from 'vitest';
import { describeCounts, describeSubject, titleOf } from './wording.ts';

const entryFor = (action: string) => ({
  action,
  queue: { name: 'mail', backend: 'sidekiq' },
  state: 'dead',
  settings: {},
});

test.each([
  ['remove', 'Remove jobs in mail', 'dead jobs'],
  ['retry', 'Retry jobs in mail', 'dead jobs'],
  ['shelve', 'Kill jobs in mail', 'dead jobs'],
  ['undo', 'Undo a deletion in mail', null],
  ['drain', 'Drain mail', 'viewing dead jobs'],
  ['obliterate', 'Obliterate mail', 'viewing dead jobs'],
])('a %s says whether it took jobs or the queue', (action, title, subject) => {
  expect(titleOf(entryFor(action))).toBe(title);
  expect(describeSubject(entryFor(action))).toBe(subject);
});

test.each([
  ['retry', { applied: 1 }, '1 applied'],
  ['pause', { applied: 1 }, 'Applied'],
  ['pause', { unknown: 1 }, 'Unknown'],
  ['quiet-worker', {}, 'Not applied'],
])('a %s with %o counts only if it took jobs', (action, counts, words) => {
  const none = { applied: 0, skipped: 0, unknown: 0 };
  expect(describeCounts({ ...entryFor(action), counts: { ...none, ...counts } })).toBe(words);
});
