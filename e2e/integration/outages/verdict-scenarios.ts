// What befalls a queue, and what the console must then say. A row may add:
//   discards           failures are dropped within seconds
//   leavesNoError      the library stores no error text
//   ratesMayBeUnknown  a rate may be null, though never wrong
import { failsOneIn50, putsOff, succeeds, throws } from './behaviours.ts';
import { ERROR } from './drivers/driver.ts';
import { expectRates, expectRetrying } from './figures.ts';
import { WINDOW_MS } from './runs.ts';
import { workersReach } from './table.ts';

/** Jobs a second. Modest, since a hundred queues share two cores. */
const FAILING_PACE = 2;
const HEALTHY_PACE = 5;
/** A verdict rests on at least this many of the latest runs. */
const JUDGED_RUNS = 50;
/** So that a figure which only passes through the right value is not taken for right. */
const STEADILY = { inARow: 3 };

const kindsIn = ({ shown }) => [...new Set(shown.map(({ verdict }) => verdict.kind))];

const comesToKind = ({ expect }, view, kind) =>
  view.comesTo(({ verdict }) => expect(verdict, verdict.text).toMatchObject({ kind }));

/** Waits until the workers have been at it for as long as a rate looks back, while the console watched. */
function fillWindow({ expect, row, queue }) {
  const end = Date.now() + WINDOW_MS + row.driver.lagMs;
  return workersReach(() => expect(queue.runs.all.at(-1)?.at).toBeGreaterThan(end));
}

/** Checks the row itself: that the library really keeps, or drops, what the row says. */
async function expectLibraryToAgree({ expect, row, queue }) {
  const { driver, options, discards } = row;
  const countKept = async () => (await queue.stored(driver.states.failed)).length;
  const failedSoFar = queue.runs.failedForGood();
  await workersReach(async () => {
    const failed = queue.runs.failedForGood();
    if (discards) expect(failed - (await countKept()), 'dropped failures').toBeGreaterThan(5);
    else expect(await countKept(), 'kept failures').toBeGreaterThanOrEqual(failedSoFar);
  });
  expect(queue.runs.mostFailuresOfOneJob()).toBeLessThanOrEqual(driver.attempts(options));
}

async function expectOutage(context, view) {
  const { expect, row, queue } = context;
  await workersReach(() => expect(queue.runs.with('failed')).not.toEqual([]));
  await Promise.all([comesToKind(context, view, 'failing'), fillWindow(context)]);
  await expectLibraryToAgree(context);

  await view.comesTo((shown) => {
    expect(shown.verdict.kind).toBe('failing');
    expectRates(context, shown);
    expectRetrying(context, shown);
    if (!row.leavesNoError) expect(shown.topError, 'topError').toEqual(expect.stringContaining(ERROR));
    if (row.discards) expect(shown.discarding, 'discarding').toBeGreaterThan(0);
    else expect(shown.discarding, 'discarding').toBeOneOf([0, null]);
  }, STEADILY);
}

async function begin({ queue, look }, behaviour, pace) {
  queue.behave(behaviour);
  queue.produce(pace);
  return look(queue);
}

export const everyRunThrows = {
  title: 'every run throws, so it is failing',
  async play(context) {
    await expectOutage(context, await begin(context, throws, FAILING_PACE));
  },
};

export const oneRunIn50Fails = {
  title: 'one run in 50 fails, so it is flowing',
  async play(context) {
    const { expect, queue } = context;
    const view = await begin(context, failsOneIn50, HEALTHY_PACE);
    await fillWindow(context);
    await workersReach(() => expect(queue.runs.with('failed').length).toBeGreaterThanOrEqual(2));
    // Long enough for a verdict to turn on the latest failure.
    await view.samples(5);

    await view.comesTo((shown) => {
      expect(shown.verdict.kind).toBe('flowing');
      expectRates(context, shown);
    }, STEADILY);
    expect(kindsIn(view)).not.toContain('failing');
    // The tolerance on so low a rate reaches 0. A failure that is retried at once may leave no trace.
    if (queue.runs.failedForGood() > 0)
      expect(
        Math.max(...view.shown.map(({ rates }) => rates.failed)),
        'the highest rates.failed',
      ).toBeGreaterThan(0);
  },
};

async function expectNoFailure(context, view) {
  const { expect, row } = context;
  await fillWindow(context);
  await view.samples(5);
  const none = row.ratesMayBeUnknown ? [0, null] : [0];
  await view.comesTo(({ rates }) => expect(rates.failed, 'rates.failed').toBeOneOf(none), STEADILY);
  expect(view.shown.map(({ rates }) => rates.failed).filter(Boolean), 'rates.failed').toEqual([]);
  expect(kindsIn(view)).not.toContain('failing');
}

const puttingOff = (outcome, title) => ({
  title,
  async play(context) {
    const { expect, queue } = context;
    const view = await begin(context, putsOff(outcome), FAILING_PACE);
    await workersReach(() => expect(queue.runs.with('completed')).not.toEqual([]));
    expect(queue.runs.with(outcome).length).toBeGreaterThanOrEqual(2);
    await expectNoFailure(context, view);
  },
});

export const handlersPostpone = puttingOff('postponed', 'handlers postpone their jobs, which is no failure');

export const handlersHitRateLimit = puttingOff('limited', 'handlers hit a rate limit, which is no failure');

export const limiterDelaysJobs = {
  title: 'the limiter delays jobs, which is no failure',
  async play(context) {
    const { expect, row, queue } = context;
    const view = await begin(context, succeeds, HEALTHY_PACE);
    await workersReach(async () => expect(await queue.stored(row.driver.states.retrying)).not.toEqual([]));
    await expectNoFailure(context, view);
  },
};

export const outageAndRecovery = {
  title: 'an outage follows a healthy stretch, and ends',
  async play(context) {
    const { expect, queue } = context;
    const view = await begin(context, succeeds, HEALTHY_PACE);
    await Promise.all([comesToKind(context, view, 'flowing'), fillWindow(context)]);
    expect(kindsIn(view)).not.toContain('failing');

    queue.behave(throws);
    await expectOutage(context, view);

    queue.behave(succeeds);
    await fillWindow(context);
    await workersReach(() =>
      expect(queue.runs.all.slice(-JUDGED_RUNS).filter(({ outcome }) => outcome === 'failed')).toEqual([]),
    );
    await view.comesTo((shown) => {
      expect(shown.verdict, shown.verdict.text).toMatchObject({ kind: 'flowing' });
      expectRates(context, shown);
    });
  },
};

export const oneOfTwoQueuesFails = {
  title: 'of two queues in one process, only the one whose runs all throw is failing',
  queues: 2,
  async play(context) {
    const { expect, app } = context;
    const [broken, healthy] = app.queues;
    const [brokenView, healthyView] = await Promise.all([
      begin({ ...context, queue: broken }, throws, FAILING_PACE),
      begin({ ...context, queue: healthy }, succeeds, HEALTHY_PACE),
    ]);
    // A first heartbeat could otherwise report the one failure and hardly a success.
    await healthyView.comesTo(({ succeededAt }) => expect(succeededAt).not.toBeNull());
    healthy.behave(failsOneIn50);
    await comesToKind(context, brokenView, 'failing');
    await workersReach(() => expect(healthy.runs.with('failed').length).toBeGreaterThanOrEqual(2));
    await healthyView.samples(10);

    await Promise.all([
      comesToKind(context, brokenView, 'failing'),
      comesToKind(context, healthyView, 'flowing'),
    ]);
    expect(kindsIn(healthyView)).not.toContain('failing');
  },
};

/** The two rows that every combination of options gets. */
export const brokenAndHealthy = (row) =>
  [everyRunThrows, oneRunIn50Fails].map((scenario) => ({ ...row, scenario }));
