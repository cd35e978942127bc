// The steps that the retry scenarios share.
import { succeeds, throws } from './behaviours.ts';
import { ERROR } from './drivers/driver.ts';
import { workersReach } from './table.ts';

export const JOBS = 500;
export const CANARY = 20;
export const NO_RESULTS = {
  succeeded: 0,
  failedAgain: 0,
  retrying: 0,
  discarded: 0,
  trimmed: 0,
  pending: 0,
  gone: 0,
};

export const idsOf = (runs) => runs.map(({ id }) => id).sort();
export const errorsOf = (expect, count) => [{ pattern: expect.stringContaining(ERROR), count }];

/** Has the real worker bring some jobs into the row's state, and waits until the console knows them. */
export async function stage({ expect, row, queue, look }, count = JOBS) {
  queue.behave(throws);
  const ids = (await queue.add(count)).sort();
  await workersReach(async () => expect(await queue.stored(row.from)).toEqual(ids));
  const view = await look(queue);
  const staged = queue.runs.all.length;
  return { ids, view, runsSince: () => queue.runs.all.slice(staged) };
}

/** Retries all of the row's state as the dialog does: a preview, then the command. */
export async function retry({ expect, row }, view, settings = {}) {
  const command = { action: 'retry', state: row.from, all: true, ...settings };
  const { before, count, cautions } = await view.preview(command);
  if (row.caution) expect.soft(cautions, 'cautions').toMatchObject([{ caution: row.caution, count }]);
  return view.act({ ...command, before });
}

export async function retryUntilCanaryStops(context, { view, runsSince }) {
  const { expect } = context;
  const operation = await retry(context, view, { canary: CANARY });
  expect(operation).toMatchObject({
    status: 'stopped',
    counts: { applied: CANARY },
    note: expect.any(String),
  });
  await workersReach(() => expect(runsSince()).toHaveLength(CANARY));
  return operation;
}

export const comesToResults = ({ expect }, view, operation, results) =>
  view.comesTo(async () =>
    expect(await view.results(operation)).toMatchObject({ ...NO_RESULTS, ...results }),
  );

export async function undo({ expect }, view, { id }, applied, settings = {}) {
  const operation = await view.act({ action: 'undo', operation: id, ...settings });
  expect(operation).toMatchObject({ status: 'done', counts: { applied } });
}

export async function expectNothingToUndo({ expect }, view, operation) {
  expect((await view.followUps(operation)).undo?.count ?? 0, 'jobs to undo').toBe(0);
}

/** Exactly `ids` are in the row's state, and once the cause is fixed each of them runs, once. */
export async function expectWhole({ expect, row, queue }, { view, runsSince }, ids) {
  await workersReach(async () => expect(await queue.stored(row.from)).toEqual(ids));
  expect(runsSince()).toHaveLength(CANARY);

  queue.behave(succeeds);
  await view.act({ action: 'retry', state: row.from, all: true });
  await workersReach(() => expect(runsSince().length).toBeGreaterThanOrEqual(CANARY + ids.length));
  expect(idsOf(runsSince().slice(CANARY))).toEqual(ids);
}

/** Checks the row itself: the library has deleted this many jobs. */
export const libraryDeletes = ({ expect, row, queue }, count) =>
  workersReach(async () => expect(await queue.stored(row.from)).toHaveLength(JOBS - count));
