import { expect, test } from 'vitest';
import { sparklinePath } from './sparkline-path.ts';

test('the line breaks at a gap', () => {
  expect(sparklinePath([0, 100, null, 50])).toBe('M0.0 24.0h0L32.0 0.0M96.0 12.0h0');
});
