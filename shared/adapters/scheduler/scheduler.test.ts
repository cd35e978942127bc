import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { InspectorError } from '../../contracts/index.ts';
import { budgets } from './budgets.ts';
import { GIVE_WAY_MS } from './priority-gate.ts';
import { Scheduler } from './scheduler.ts';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

// Fake timers do not reach this module by themselves.
vi.mock('node:timers/promises', () => ({ setTimeout: (ms) => sleep(Math.ceil(ms)) }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open({ isCluster = false, share = 0.25, countRequests = async () => undefined } = {}) {
  const scheduler = new Scheduler({ isCluster, roundTripMs: 0, isFar: false, countRequests }, share);
  const started = [];
  const run = (work, ms = 1) =>
    scheduler.run(work, async () => {
      const sentAt = performance.now();
      started.push(work);
      await sleep(ms);
      scheduler.noteAnswer(sentAt);
    });
  return { scheduler, started, run };
}

test('work that waits starts most urgent first, whatever the order it was asked in', async () => {
  const { started, run } = open();
  for (const work of ['click', 'discovery', 'sweep', 'sample']) void run(work, 2);

  await pass(1);
  expect(started).toEqual(['click']);
  await pass(10);
  expect(started).toEqual(['click', 'sample', 'sweep', 'discovery']);
});

test('nothing waits for work that is as urgent or less so', () => {
  const { started, run } = open();
  for (const work of ['sweep', 'sweep', 'sample', 'click', 'click']) void run(work);

  expect(started).toEqual(['sweep', 'sweep', 'sample', 'click', 'click']);
});

test('clicks that never let up do not starve a sweep', async () => {
  const { started, run } = open();
  void run('click', 3);
  void run('sweep');
  for (let ms = 0; ms < GIVE_WAY_MS; ms++) {
    expect(started).not.toContain('sweep');
    void run('click', 3);
    await pass(1);
  }
  expect(started).toContain('sweep');
});

test('a click that hangs soon holds nothing back', async () => {
  const { started, run } = open();
  void run('click', 60_000);
  await pass(GIVE_WAY_MS);

  void run('sweep');
  expect(started).toEqual(['click', 'sweep']);
});

test.each([
  ['click', 'scan'],
  ['scan', 'walk'],
  ['sweep', 'sweep'],
  ['sweep', 'erase'],
])('a slice of %s can run one of %s', async (outer, inner) => {
  const { scheduler } = open();
  const result = scheduler.run(outer, () => scheduler.run(inner, async () => 'done'));

  await pass(GIVE_WAY_MS);
  expect(await result).toBe('done');
});

test.each([
  {
    kinds: ['scan', 'count', 'count', 'first-discovery'],
    share: 0.25,
    others: 1000,
    least: 0.15,
    most: 0.25,
  },
  { kinds: ['scan', 'count'], share: 0.1, others: 1000, least: 0.06, most: 0.1 },
  { kinds: ['scan'], share: 0.1, others: 0, least: 0.9, most: 1.01 },
  { kinds: ['scan'], share: 0.1, others: 100, least: 0.9, most: 1.01 },
  { kinds: ['sweep'], share: 0.1, others: 1000, least: 0.9, most: 1.01 },
])(
  '$kinds take up to $most of the time, with a share of $share and $others other requests a second',
  async ({ kinds, share, others, least, most }) => {
    const countRequests = async () => ({
      all: started.length + (others * performance.now()) / 1000,
      own: started.length,
    });
    const { scheduler, started } = open({ share, countRequests });
    // Redis runs one script at a time.
    let freeAt = 0;
    async function script() {
      const sentAt = performance.now();
      started.push('script');
      await sleep((freeAt = Math.max(freeAt, sentAt) + 2) - sentAt);
      scheduler.noteAnswer(sentAt);
    }
    for (const kind of kinds)
      void (async () => {
        while (started.length < 5000) await scheduler.run(kind, script);
      })();

    await pass(8000);
    expect((started.length * 2) / 8000).toSatisfy((taken) => taken >= least && taken <= most);
  },
);

test('counted work rests until it has paid off its debt', async () => {
  const { scheduler, started, run } = open();
  const { burst, perSecond } = budgets['retrying-count'].limit;
  expect(scheduler.spend('retrying-count', burst + perSecond)).toBe(-perSecond);
  void run('retrying-count');

  await pass(990);
  expect(started).toEqual([]);
  await pass(20);
  expect(started).toEqual(['retrying-count']);
});

test.each([
  { isCluster: false, outcome: 'rejected' },
  { isCluster: true, outcome: 'fulfilled' },
])(
  'a slice in line behind an outage is $outcome where isCluster is $isCluster',
  async ({ isCluster, outcome }) => {
    const { scheduler, run } = open({ isCluster });
    const outage = new InspectorError('redis_unavailable', 'Redis is unavailable');
    const settled = Promise.allSettled([scheduler.run('scan', () => Promise.reject(outage)), run('scan')]);

    await pass(5);
    expect((await settled).map(({ status }) => status)).toEqual(['rejected', outcome]);
  },
);
