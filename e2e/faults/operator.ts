import { until } from '../support/until.ts';

const hasEnded = ({ status }) => status !== 'running';
const isFollowable = ({ action, status }) => action !== 'undo' && status !== 'denied';

/** Drives one queue through the API as a persistent operator would, and finds its operations in the ledger. */
export function createOperator(stack, queue) {
  const from = Date.now();
  const entries = async () =>
    (await stack.get(`/audit?queue=${queue}&from=${from}&limit=200`)).entries.toReversed();

  /** Returns the entries once none is running. */
  const settled = () =>
    until('the operations to end', async () => {
      const all = await entries();
      return all.every(hasEnded) && all;
    });

  /** A killed console answers nothing, so only the ledger says what became of a command. */
  const send = (path, body) => stack.post(path, body).catch(() => {});

  const followUpsOf = ({ id }) => stack.get(`/operations/${id}/follow-ups`);

  return {
    isIdle: async () => (await entries()).every(hasEnded),

    /** Starts a sweep, and continues it for as long as that is offered. */
    sweep: (command, afterEach) =>
      until('the sweep to end', async () => {
        const last = (await settled()).findLast(({ counts }) => counts.requested > 0);
        if (last && (await followUpsOf(last)).remaining === null) return true;
        await (last ? send(`/operations/${last.id}/continue`) : send('/operations', { queue, ...command }));
        await afterEach();
      }),

    /** Undoes each part of the sweep that offers it, the last first. */
    async undo(settings, afterEach) {
      for (const part of (await settled()).filter(isFollowable).toReversed()) {
        await until('the undo to end', async () => {
          if (!(await followUpsOf(part)).undo) return true;
          const known = (await entries()).length;
          await send(`/operations/${part.id}/undo`, settings);
          await afterEach();
          return (await settled())[known]?.status === 'done';
        });
      }
    },

    /** Every job's outcome in every operation, oldest first. */
    async records() {
      const records = [];
      for (const { id, action } of await settled()) {
        for (let cursor = ''; cursor !== null;) {
          const page = await stack.get(`/operations/${id}/jobs?limit=200&cursor=${cursor}`);
          records.push(...page.jobs.map((job) => ({ ...job, action })));
          cursor = page.nextCursor;
        }
      }
      return records;
    },
  };
}
