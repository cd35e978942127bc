import { expect, test } from 'vitest';
import { fitPattern } from './wording.ts';

test('a long pattern keeps its reason on a card', () => {
  expect(fitPattern('socket hang up')).toBe('socket hang up');
  expect(
    fitPattern(
      'capture <id>: Post "https://gateway.example.com/v2/captures/<id>/confirm": dial tcp <host>:443: i/o timeout',
    ),
  ).toBe('capture <id>: Post … dial tcp <host>:443: i/o timeout');
});
