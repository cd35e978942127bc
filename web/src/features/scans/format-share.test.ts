import { expect, test } from 'vitest';
import { formatShare } from './format-share.ts';

test('rounding never turns a few into none, or nearly all into all', () => {
  expect([0, 0.002, 0.924, 0.998, 1].map(formatShare)).toEqual(['0%', '<1%', '92%', '>99%', '100%']);
});
