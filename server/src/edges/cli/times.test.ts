import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseEnd, parseStart } from './times.ts';

beforeEach(() => void vi.stubEnv('TZ', 'Europe/Berlin'));
afterEach(() => void vi.unstubAllEnvs());

test.each([
  ['2026-03-01', '2026-02-28T23:00:00.000Z', '2026-03-01T22:59:59.999Z'],
  // The clocks go forward, so this day has 23 hours.
  ['2026-03-29', '2026-03-28T23:00:00.000Z', '2026-03-29T21:59:59.999Z'],
  ['2026-03-01T10:37', '2026-03-01T09:37:00.000Z', '2026-03-01T09:37:59.999Z'],
  ['2026-03-01T10:37Z', '2026-03-01T10:37:00.000Z', '2026-03-01T10:37:59.999Z'],
  ['2026-03-01T10:37-05:00', '2026-03-01T15:37:00.000Z', '2026-03-01T15:37:59.999Z'],
  ['2026-03-01T10:37:08Z', '2026-03-01T10:37:08.000Z', '2026-03-01T10:37:08.999Z'],
  ['2026-03-01T10:37:08.250Z', '2026-03-01T10:37:08.250Z', '2026-03-01T10:37:08.250Z'],
  ['1772361428250', '2026-03-01T10:37:08.250Z', '2026-03-01T10:37:08.250Z'],
])('%s runs from %s to %s', (text, start, end) => {
  expect([parseStart(text), parseEnd(text)].map((at) => new Date(at).toJSON())).toEqual([start, end]);
});

test.each(['2026-02-30', '10:37', '2026-03-01T25:00', ''])('%j is refused', (text) => {
  expect(() => parseEnd(text)).toThrow('Give a time such as');
});
