import { expect, test } from 'vitest';
import { labelFields } from './field-labels.ts';

test.each([
  [
    '`delayMs` must be at most 10 years. `name` is missing.',
    'The delay must be at most 10 years. The name is missing.',
  ],
  ['`where.a.b` must be text.', 'The payload condition must be text.'],
  ['add needs `payload`.', 'add needs payload.'],
])('%s reads "%s"', (message, shown) => {
  expect(labelFields(message)).toBe(shown);
});
