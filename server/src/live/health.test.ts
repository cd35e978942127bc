import { expect, test } from 'vitest';
import { HOUR, SECOND } from '../time.ts';
import { badgeOf, verdictOf } from './health.ts';

const now = 1_800_000_000_000;
const sample = (counts, rest = {}) => ({
  counts: { waiting: 0, active: 0, failed: 0, ...counts },
  workers: 1,
  paused: false,
  oldestWaitingAt: null,
  newestFailureAt: null,
  ...rest,
});

test.each([
  [{ failed: 1, waiting: 5000 }, 'failed'],
  [{ waiting: 101 }, 'waiting'],
  [{ waiting: 100 }, 'healthy'],
])('%j earns the badge %s', (counts, badge) => {
  expect(badgeOf(sample(counts))).toBe(badge);
});

test.each([
  ['paused', sample({}, { paused: true })],
  ['stuck', sample({ waiting: 12 }, { workers: 0, oldestWaitingAt: now - HOUR })],
  ['unknown', sample({ waiting: 12 }, { workers: 0, oldestWaitingAt: now - SECOND })],
  ['unknown', sample({ waiting: 12 }, { workers: null, oldestWaitingAt: now - HOUR })],
  ['stuck', sample({ paused: 1 })],
  ['unknown', sample({ delayed: 1 }, { oldestWaitingAt: now - HOUR })],
  ['failing', sample({ failed: 1 }, { newestFailureAt: now - SECOND })],
  ['idle', sample({ failed: 1 }, { newestFailureAt: now - HOUR })],
  ['unknown', sample({ waiting: null })],
])('verdict %# is %s', (kind, given) => {
  expect(verdictOf(given, now).kind).toBe(kind);
});
