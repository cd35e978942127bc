import { expect, test } from 'vitest';
import { describeSubject, titleOf } from './wording.ts';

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
