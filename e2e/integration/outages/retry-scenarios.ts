// What an operator retries, and what the console must then report and put back. A row adds:
//   from      the state that the jobs are retried from
//   caution   the one caution that the preview gives for them, if the row holds it to one
import { setTimeout as sleep } from 'node:timers/promises';
import { succeeds } from './behaviours.ts';
import {
  CANARY,
  comesToResults,
  errorsOf,
  expectNothingToUndo,
  expectWhole,
  idsOf,
  JOBS,
  libraryDeletes,
  NO_RESULTS,
  retry,
  retryUntilCanaryStops,
  stage,
  undo,
} from './retry-steps.ts';
import { workersReach } from './table.ts';

const HOUR = 3_600_000;

export const canariesAreDiscarded = {
  title: 'a canary whose jobs fail and are deleted stops, and undo puts them back',
  async play(context) {
    const { expect, queue } = context;
    const staged = await stage(context);
    const { view, ids } = staged;
    const operation = await retryUntilCanaryStops(context, staged);
    await libraryDeletes(context, CANARY);

    const errors = errorsOf(expect, CANARY);
    await comesToResults(context, view, operation, {
      failedAgain: CANARY,
      discarded: CANARY,
      errors,
      isFinal: true,
    });
    await undo(context, view, operation, CANARY);
    expect(queue.runs.with('completed')).toEqual([]);
    await expectWhole(context, staged, ids);
  },
};

/** For a library that records a discard for no job by name. The row's `outcome` is how a run ends. */
export const canariesVanish = {
  title: 'a canary whose jobs fail and leave no trace stops, and undo puts them back',
  async play(context) {
    const { expect, row, queue } = context;
    const staged = await stage(context);
    const { view, ids } = staged;
    queue.behave(() => row.outcome);
    const operation = await retryUntilCanaryStops(context, staged);
    await libraryDeletes(context, CANARY);

    await view.comesTo(async () => {
      const { discarded, gone, ...results } = await view.results(operation);
      expect(results).toMatchObject({ succeeded: 0, failedAgain: discarded, pending: 0, isFinal: true });
      expect(discarded + gone).toBe(CANARY);
    });
    await undo(context, view, operation, CANARY, { includeUnknown: true });
    await expectWhole(context, staged, ids);
  },
};

/** The row's `willRunAgain` says whether the jobs have attempts left after this one. */
export const canariesAreKept = {
  title: 'a canary whose jobs fail and are kept stops, with nothing to undo',
  async play(context) {
    const { expect, row } = context;
    const staged = await stage(context);
    const { view, ids } = staged;
    const operation = await retryUntilCanaryStops(context, staged);
    await libraryDeletes(context, 0);

    await comesToResults(context, view, operation, {
      failedAgain: CANARY,
      retrying: row.willRunAgain ? CANARY : 0,
      isFinal: !row.willRunAgain,
      ...(!row.leavesNoError && { errors: errorsOf(expect, CANARY) }),
    });
    await expectNothingToUndo(context, view, operation);
    await expectWhole(context, staged, ids);
  },
};

export const olderFailuresAreTrimmed = {
  title: 'a canary that fails makes the library trim the older failures, and undo puts them back',
  async play(context) {
    const { expect, app, queue } = context;
    const staged = await stage(context);
    const { view, ids } = staged;
    const [finishedOn, backdating] = [Date.now() - 2 * HOUR, app.client.pipeline()];
    for (const id of ids)
      backdating
        .zadd(`bull:${queue.name}:failed`, finishedOn, id)
        .hset(`bull:${queue.name}:${id}`, { finishedOn });
    await backdating.exec();

    const operation = await retryUntilCanaryStops(context, staged);
    const trimmed = JOBS - CANARY;
    await libraryDeletes(context, trimmed);

    const errors = errorsOf(expect, CANARY);
    await comesToResults(context, view, operation, { failedAgain: CANARY, trimmed, errors, isFinal: true });
    await undo(context, view, operation, trimmed);
    await expectWhole(context, staged, ids);
  },
};

export const causeIsFixed = {
  title: 'a canary on a fixed cause goes on to the end, with nothing to undo',
  async play(context) {
    const { expect, row, queue } = context;
    const count = row.jobs ?? JOBS;
    const { view, ids, runsSince } = await stage(context, count);
    queue.behave(succeeds);

    const operation = await retry(context, view, { canary: CANARY });
    expect(operation).toMatchObject({ status: 'done', counts: { applied: count } });
    await workersReach(() => expect(idsOf(runsSince())).toEqual(ids));

    await comesToResults(context, view, operation, { succeeded: count, errors: [], isFinal: true });
    await expectNothingToUndo(context, view, operation);
    expect(runsSince()).toHaveLength(count);
  },
};

const halfSucceed = ({ run }) => (run % 2 === 0 ? 'completed' : 'failed');
const succeededIn = (runs) => idsOf(runs.filter(({ outcome }) => outcome === 'completed'));

export const halfAreDiscarded = {
  title: 'half of a canary succeeds and half is deleted, and undo puts back only that half',
  async play(context) {
    const staged = await stage(context);
    const { view, ids, runsSince } = staged;
    context.queue.behave(halfSucceed);
    const operation = await retryUntilCanaryStops(context, staged);
    await libraryDeletes(context, CANARY);

    const half = CANARY / 2;
    await comesToResults(context, view, operation, {
      succeeded: half,
      failedAgain: half,
      discarded: half,
      isFinal: true,
    });
    // Even when asked for the unknown ones too, since none is unknown.
    await undo(context, view, operation, half, { includeUnknown: true });
    const succeeded = succeededIn(runsSince());
    await expectWhole(
      context,
      staged,
      ids.filter((id) => !succeeded.includes(id)),
    );
  },
};

export const halfVanish = {
  title: 'half of a canary succeeds and nothing says which half, so undo does not guess',
  async play(context) {
    const { expect, row, queue } = context;
    const staged = await stage(context);
    const { view, runsSince } = staged;
    queue.behave(halfSucceed);
    const operation = await retryUntilCanaryStops(context, staged);
    await libraryDeletes(context, CANARY);

    await view.comesTo(async () => {
      const { succeeded, discarded, gone, isFinal } = await view.results(operation);
      expect([succeeded + discarded + gone, isFinal]).toEqual([CANARY, true]);
      expect(Math.max(succeeded, discarded)).toBeLessThanOrEqual(CANARY / 2);
    });
    await view.act({ action: 'undo', operation: operation.id });
    const stored = await queue.stored(row.from);
    expect(succeededIn(runsSince()).filter((id) => stored.includes(id))).toEqual([]);
    expect(runsSince()).toHaveLength(CANARY);
  },
};

export const slowJobsDie = {
  title: '8 retried jobs run for 4 s and die, and the results follow them to the end',
  async play(context) {
    const { expect, queue } = context;
    const { view, runsSince } = await stage(context, 8);
    queue.behave(() => sleep(4000, 'failed'));
    const operation = await retry(context, view);

    const told = [];
    await view.comesTo(async () => {
      told.push(await view.results(operation));
      expect(told.at(-1)).toMatchObject({
        ...NO_RESULTS,
        failedAgain: 8,
        errors: errorsOf(expect, 8),
        isFinal: true,
      });
    });
    // A page stops asking at the first final answer.
    expect(told.slice(0, -1).filter(({ isFinal, succeeded }) => isFinal || succeeded > 0)).toEqual([]);
    expect(runsSince()).toHaveLength(8);
  },
};

export const jobsFailOnceMore = {
  title: '10 retried jobs fail once more and then succeed, and the results follow them to the end',
  async play(context) {
    const { expect, app, queue } = context;
    const { view, ids, runsSince } = await stage(context, 10);
    const operation = await retry(context, view);
    await workersReach(async () =>
      expect([runsSince().length, await queue.stored('delayed')]).toEqual([10, ids]),
    );
    const errors = errorsOf(expect, 10);
    await comesToResults(context, view, operation, { failedAgain: 10, retrying: 10, errors, isFinal: false });

    // Ends their backoff, which is too long to pass during a test.
    queue.behave(succeeds);
    await app.library.queue.promoteJobs();
    await workersReach(() => expect(succeededIn(runsSince())).toEqual(ids));
    await comesToResults(context, view, operation, { succeeded: 10, isFinal: true });
    expect(runsSince()).toHaveLength(20);
  },
};

export const searchMatchesEveryState = {
  title: 'a retry from a search runs its 12 failed jobs, and not its 3 scheduled or 742 completed ones',
  async play(context) {
    const { expect, app, queue } = context;
    await queue.add(742);
    await workersReach(async () => expect(await queue.stored('completed')).toHaveLength(742));
    for (const jobId of ['later-1', 'later-2', 'later-3'])
      await app.library.queue.add('charge', { customer: 'acme' }, { jobId, delay: HOUR });
    const { view, ids, runsSince } = await stage(context, 12);
    queue.behave(succeeds);

    const scan = await view.scan({ text: 'acme' });
    const operation = await view.act({ action: 'retry', scan: scan.id });
    expect(operation).toMatchObject({ status: 'done', counts: { applied: 12 } });
    await comesToResults(context, view, operation, { succeeded: 12, isFinal: true });
    expect(idsOf(runsSince())).toEqual(ids);
    expect(await queue.stored('delayed')).toHaveLength(3);
  },
};
