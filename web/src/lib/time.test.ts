import { expect, test } from 'vitest';
import {
  DAY,
  formatAge,
  formatDue,
  formatExact,
  fromInputTime,
  HOUR,
  isTime,
  MINUTE,
  toInputTime,
} from './time.ts';

const now = Date.UTC(2024, 2, 5, 3, 7);

test.each([
  [now + HOUR, 'just now'],
  [now - 999, 'just now'],
  [now - 59_999, '59 s ago'],
  [now - 90 * MINUTE, '1 h ago'],
  [now - 3 * DAY, '3 d ago'],
])('an age is never negative and never rounded up: %d is %s', (at, words) => {
  expect(formatAge(at, now)).toBe(words);
});

test('an overdue job is due now', () => {
  expect(formatDue(now - HOUR, now)).toBe('now');
  expect(formatDue(now + 5 * MINUTE, now)).toBe('in 5 min');
});

test('an exact time names its zone', () => {
  expect(formatExact(now, true)).toBe('5 Mar 2024, 03:07:00 UTC');
});

test('a number beyond the calendar is not a time', () => {
  expect([null, NaN, 1e20, 0].map(isTime)).toEqual([false, false, false, true]);
});

test.each([true, false])('a time survives a date field (UTC: %s)', (utc) => {
  expect(fromInputTime(toInputTime(now, utc), utc)).toBe(now);
  expect(fromInputTime('', utc)).toBeNull();
});
