import { expect, test } from 'vitest';
import { badgeOf } from './badge.ts';

test.each([
  [{ failed: 1, waiting: 5000 }, 'failed'],
  [{ failed: 0, waiting: 101 }, 'waiting'],
  [{ failed: 0, waiting: 100 }, 'healthy'],
])('%j earns the badge %s', (counts, badge) => {
  expect(badgeOf({ counts })).toBe(badge);
});
