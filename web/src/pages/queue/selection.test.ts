import { expect, test } from 'vitest';
import { toggle } from './selection.ts';

test('a partly ticked page is ticked, and a wholly ticked one unticked, leaving other pages alone', () => {
  const ticked = toggle(new Set(['elsewhere', 'a']), ['a', 'b']);
  expect([...ticked]).toEqual(['elsewhere', 'a', 'b']);
  expect([...toggle(ticked, ['a', 'b'])]).toEqual(['elsewhere']);
});

test('a selection stops at what one command can take', () => {
  const nearlyFull = new Set(Array.from({ length: 499 }, (_, index) => `${index}`));
  expect([...toggle(nearlyFull, ['0', 'fits', 'too many'])]).toEqual([...nearlyFull, 'fits']);
});
