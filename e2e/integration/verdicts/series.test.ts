import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../support/drivers/index.ts';
import { toVerdictKind, scenarios } from './scenarios.ts';
import { replay, buildSeries, START } from './series.ts';

const recording = readFileSync(new URL('recording.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(Object.keys(scenarios))('the recording of "%s" comes to its verdict and stays there', (name) => {
  const { kinds } = replay(recording.filter((sample) => sample.name === name));
  expect(kinds.filter((kind) => kind !== 'flowing' || name.startsWith('flowing'))).toEqual([
    toVerdictKind(name),
  ]);
});

test.each(['growing', 'draining'])('"%s" also shows in samples 8 seconds apart', (name) => {
  const sparse = recording.filter((sample) => sample.name === name).filter((_, index) => index % 8 === 0);
  expect(replay(sparse).kinds.at(-1)).toBe(name);
});

test('a rising backlog also shows in samples that are meant to be 5 minutes apart', () => {
  const sparse = buildSeries(3600, (second) => ({ waiting: 2 * second })).filter((_, at) => at % 301 === 0);
  expect(replay(sparse, 'bullmq', {}, 5 * MINUTE).kinds.at(-1)).toBe('growing');
});

const still = { oldestWaitingAt: START - 3 * HOUR };

test.each([
  ['Growing by 40/s; 2 workers', 30, (second) => ({ waiting: 40 * second })],
  ['Growing by 6/min; 2 workers', 300, (second) => ({ waiting: 50 + Math.floor(second / 10) })],
  ['Draining, about 20 min left', 30, (second) => ({ waiting: 5000 - 4 * second })],
  ['Stuck: oldest job 3 h, no workers', 1, () => ({ waiting: 12, active: 0, workers: 0, ...still })],
  ['Stuck: oldest job 3 h, no workers', 70, () => ({ waiting: 12, workers: 0, ...still })],
  [
    'Stuck: oldest job 3 h, none taken for 2 min; 2 workers',
    130,
    () => ({ waiting: 12, active: 0, ...still }),
  ],
  [
    'Stuck: 12 jobs waiting, no workers',
    70,
    () => ({ waiting: 12, active: 0, workers: 0, oldestWaitingAt: null }),
  ],
  [
    'No job has been seen to move yet; workers unknown',
    30,
    () => ({ waiting: 12, active: 0, workers: null, ...still }),
  ],
  [
    'Flowing, but the oldest job has waited 3 h',
    30,
    (_, now) => ({ waiting: 500, oldestWaitingAt: now - 3 * HOUR }),
  ],
  [
    'Idle: nothing is waiting or running',
    1,
    () => ({ active: 0, workers: 0, failed: 9000, newestFailureAt: START - 7 * 24 * HOUR }),
  ],
  ['Failing: last failure under 1 min ago', 1, () => ({ failed: 1, newestFailureAt: START - 1000 })],
  ['Nothing is waiting; its runs cannot be seen', 30, () => ({ active: 0 })],
  ['Some counts cannot be read', 1, () => ({ failed: null })],
])('%s', (text, seconds, at) => {
  expect(replay(buildSeries(seconds, at)).text).toBe(text);
});

test('a swelling retry set is failing, but not one that only swells as it is counted', () => {
  const swelling = (second) => ({ retrying: 5 * second });
  const tally = { states: ['retry'], partial: true, countedAt: START };

  expect(replay(buildSeries(30, swelling), 'sidekiq').text).toBe(
    'Failing: retries up by 5/s; 145 jobs retrying',
  );
  expect(
    replay(
      buildSeries(30, (second) => ({ states: { retry: 5 * second }, tally })),
      'sidekiq',
    ).kinds,
  ).toEqual(['unknown']);
});

test('a burst is not growth, and a lull is not a recovery', () => {
  const burst = buildSeries(120, (second) => ({ waiting: second < 20 ? 3 : 6000 - second }));
  const lulls = buildSeries(600, (second, now) => ({
    newestFailureAt: now - (second % 30 < 25 ? 0 : 10 * MINUTE),
  }));

  expect(replay(burst).kinds).not.toContain('growing');
  expect(replay(lulls).kinds).toEqual(['failing']);
});

test('noise around a steady backlog never reads as trouble', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(60), { minLength: 600, maxLength: 600 }), (noise) => {
      const { kinds } = replay(buildSeries(600, (second) => ({ waiting: 200 + noise[second] })));
      expect(kinds.slice(1)).toEqual(['flowing']);
    }),
    { seed: 4747, numRuns: 20, endOnFailure: true },
  );
});
