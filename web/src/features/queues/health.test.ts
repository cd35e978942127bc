import { expect, test } from 'vitest';
import {
  listFlags,
  pickOpeningState,
  findCounterState,
  listPauseActions,
  formatStateCount,
} from './health.ts';

const quiet = {
  backend: 'bullmq',
  badge: 'healthy',
  verdict: { kind: 'flowing' },
  counts: {},
  states: {},
  warnings: [],
};

test.each([
  [{}, ['healthy']],
  [{ stale: true }, ['stale']],
  [{ verdict: { kind: 'stuck' } }, ['stuck']],
  [{ verdict: { kind: 'failing' } }, ['failing']],
  [{ verdict: { kind: 'growing' } }, ['growing']],
  [{ verdict: { kind: 'unknown' } }, ['unknown']],
  [{ verdict: { kind: 'stuck' }, stale: true }, ['stale']],
  [{ verdict: { kind: 'failing' }, badge: 'failed' }, ['failing', 'failed']],
  [{ tally: { partial: true } }, ['counting']],
  [{ warnings: ['A key has the wrong type.'] }, ['warning']],
  [{ counts: { failed: null } }, ['warning']],
  [{ backend: 'sidekiq', counts: { completed: null } }, ['healthy']],
  [{ paused: true }, ['paused']],
  [{ badge: 'failed', paused: true, stale: true }, ['failed', 'paused', 'stale']],
])('a queue with %j is flagged %j', (traits, flags) => {
  expect(listFlags({ ...quiet, ...traits })).toEqual(flags);
});

test('a counter leads to the state that holds its jobs', () => {
  const paused = { ...quiet, counts: { waiting: 0, paused: 4 }, states: { paused: 0, waiting: 4 } };
  expect(findCounterState(paused, 'paused')).toBe('waiting');
  expect(findCounterState(quiet, 'paused')).toBe('paused');
});

test('a queue opens on its failures before anything else', () => {
  expect(pickOpeningState({ ...quiet, counts: { waiting: 900, failed: 1 } })).toBe('failed');
  expect(pickOpeningState(quiet)).toBe('waiting');
});

test('a queue opens on jobs that keep failing before its backlog, and on a group before nothing', () => {
  const asynq = { ...quiet, backend: 'asynq' };
  expect(
    pickOpeningState({ ...asynq, counts: { waiting: 9 }, states: { pending: 9, retry: 1 }, retrying: 1 }),
  ).toBe('retry');
  expect(pickOpeningState({ ...asynq, states: { aggregating: 3 } })).toBe('aggregating');
});

test('jobs stranded in the paused list of a running queue can be resumed', () => {
  expect(listPauseActions({ paused: false, counts: { paused: 3 } })).toEqual(['pause', 'resume']);
  expect(listPauseActions({ paused: false, counts: { paused: 0 } })).toEqual(['pause']);
});

test.each([
  [null, '1,200'],
  [{ states: ['retry'], partial: false }, '1,200'],
  [{ states: ['retry'], partial: true }, '≥1,200'],
  [{ states: ['retry'], partial: true, estimates: { retry: 190_000 } }, '≈190,000'],
  [{ states: ['retry', 'dead'], partial: true, estimates: { dead: 5000 } }, '≥1,200'],
])('with the tally %j, a count reads %s', (tally, text) => {
  expect(formatStateCount({ ...quiet, states: { retry: 1200 }, tally }, 'retry')).toBe(text);
});
