import { expect, test } from 'vitest';
import { chooseBadge } from './badge.ts';

test.each([
  [{ failed: 1, waiting: 5000 }, 'flowing', 'failed'],
  [{ failed: 0, waiting: 101 }, 'flowing', 'waiting'],
  [{ failed: 0, waiting: 100 }, 'flowing', 'healthy'],
  [{ failed: 0, waiting: 0 }, 'failing', 'failed'],
  [{ failed: 0, waiting: 0 }, 'stuck', 'waiting'],
])('%j while %s earns the badge %s', (counts, kind, badge) => {
  expect(chooseBadge({ counts }, { kind })).toBe(badge);
});
