import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RunMeter } from '../../../shared/adapters/runs/meter.ts';
import { MINUTE } from '../../support/drivers/index.ts';
import { replay, buildSeries, START } from './series.ts';

/** `runsAt` gives the runs of each second, or nothing for one that goes unseen, and any other figures. */
function metered(seconds, runsAt) {
  const meter = new RunMeter();
  return buildSeries(seconds, (second, now) => {
    const { completed = 0, failed = 0, discarded = 0, isUnseen, ...rest } = runsAt(second);
    if (!isUnseen) meter.add({ from: now - 1000, to: now, completed, failed, discarded });
    return { active: 0, retrying: 0, ...meter.read(now), newestFailureAt: meter.lastFailureAt, ...rest };
  });
}

/** Runs at a steady pace, of which each fails with the chance that `shareAt` gives for its second. */
function atRandom(seed, perSecond, shareAt) {
  let state = seed + 1;
  // Park and Miller's generator: even, where fast-check's own numbers lean to the edges.
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  return (second) => {
    const runs = Math.floor((second + 1) * perSecond) - Math.floor(second * perSecond);
    const failed = Array.from({ length: runs }, random).filter((chance) => chance < shareAt(second)).length;
    return { completed: runs - failed, failed };
  };
}

const forEachPace = (check) =>
  fc.assert(fc.property(fc.integer({ min: 1e6, max: 1e9 }), fc.constantFrom(0.3, 1, 5, 40, 300), check), {
    seed: 1212,
    numRuns: 60,
  });

test('a queue in which 2% of runs fail at random is never failing', () => {
  forEachPace((seed, pace) => {
    expect(
      replay(
        metered(
          600,
          atRandom(seed, pace, () => 0.02),
        ),
      ).kinds,
    ).not.toContain('failing');
  });
});

test('an outage after ten healthy minutes is failing within 15 samples, and stays so', () => {
  forEachPace((seed, pace) => {
    const { verdicts } = replay(
      metered(
        700,
        atRandom(seed, pace, (second) => (second < 600 ? 0.02 : 1)),
      ),
    );
    expect(verdicts.slice(614).filter(({ kind }) => kind !== 'failing')).toEqual([]);
  });
});

test('a queue in which a quarter of the runs fail is failing, without a recovery in between', () => {
  forEachPace((seed, pace) => {
    expect(
      replay(
        metered(
          900,
          atRandom(seed, pace, () => 0.25),
        ),
      )
        .verdicts.slice(600)
        .map(({ kind }) => kind),
    ).toEqual(Array(300).fill('failing'));
  });
});

test.each([
  ['Failing: about 8/s, 100% of runs; 40 jobs retrying', 20, () => ({ failed: 8, retrying: 40 })],
  ['Failing: about 8/s, 100% of runs; failures are being discarded', 20, () => ({ failed: 8, discarded: 8 })],
  [
    'Failing: about 500/s, 50% of runs (sampled)',
    20,
    (second) => ({ completed: 500, failed: 500, isUnseen: second % 2 === 0 }),
  ],
  ['Flowing at 500/s (sampled); 2 workers', 20, (second) => ({ completed: 500, isUnseen: second % 2 === 0 })],
  // Every job is backing off, so no run shows that the cause is gone.
  [
    'Failing: last failure 29 min ago; 40 jobs retrying',
    1800,
    (second) => ({ failed: second < 5 ? 8 : 0, retrying: 40 }),
  ],
  ['40 jobs retrying, and no run has been seen to succeed since', 60, () => ({ retrying: 40 })],
  [
    '40 jobs retrying; no workers',
    300,
    (second) => ({ completed: second < 5 ? 8 : 0, retrying: 40, workers: 0 }),
  ],
  ['Idle, with 2 jobs retrying', 300, (second) => ({ completed: second < 5 ? 8 : 0, retrying: 2 })],
  ['Idle: nothing is waiting or running', 300, (second) => ({ failed: second < 5 ? 8 : 0 })],
  ['Nothing is waiting; its runs have not been counted yet', 100, (second) => ({ isUnseen: second > 10 })],
  ['A job failed under 1 min ago; its runs are being counted', 3, () => ({ newestFailureAt: START })],
  [
    'Stuck: a job has run for 16 min, and nothing finishes; 2 workers',
    20,
    () => ({ active: 1, oldestActiveAt: START - 16 * MINUTE }),
  ],
  [
    'Flowing at 3/s, but a job has run for 16 min',
    20,
    () => ({ completed: 3, active: 1, oldestActiveAt: START - 16 * MINUTE }),
  ],
  ['Stuck: a parent is blocked', 20, () => ({ blockage: 'a parent is blocked' })],
  [
    'Idle, but a parent is blocked',
    300,
    (second) => ({ completed: Number(second < 5), blockage: 'a parent is blocked' }),
  ],
])('%s', (text, seconds, runsAt) => {
  expect(replay(metered(seconds, runsAt)).text).toBe(text);
});

test('a few runs in what was seen do not rule out failures in what was not', () => {
  const samples = metered(20, (second) => ({ completed: 2, isUnseen: second % 2 === 0 }));
  expect(samples.at(-1)).toMatchObject({
    rates: { completed: 2, failed: null },
    discarding: null,
    sampledShare: 0.5,
  });
});
