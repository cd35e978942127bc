import { expect, test } from 'vitest';
import { pickActionOptions } from './command-fields.ts';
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

test('an adapter is told the options of its action, and nothing that the server acts on', () => {
  const retry = {
    queue: 'q',
    action: 'retry',
    ids: ['1'],
    payload: 'secret',
    canary: 5,
    resetAttempts: true,
  };
  expect(pickActionOptions('retry', retry)).toEqual({ resetAttempts: true });
  expect(pickActionOptions('set-concurrency', { concurrency: null, selection: 'x' })).toEqual({
    concurrency: null,
  });
});
