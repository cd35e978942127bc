import { expect, test } from 'vitest';
import { Command } from './commands.ts';

test('a command keeps the fields that its action takes', () => {
  const command = { queue: 'q', action: 'clean', state: 'failed', graceMs: 1000 };
  expect(Command.parse(command)).toEqual(command);
});

test.each([
  { action: 'pause', ids: ['1'] },
  { action: 'drain', graceMs: 1000 },
  { action: 'remove', state: 'failed', all: true, canary: 5 },
  { action: 'add', name: 'job' },
  { action: 'undo' },
])('%j is no command', (fields) => {
  expect(Command.safeParse({ queue: 'q', ...fields }).success).toBe(false);
});
