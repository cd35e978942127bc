import assert from 'node:assert/strict';
import { measureCost } from '../harness/meters.ts';
import { bullBoard, redisCpu, timesLess, type Workload } from '../harness/workload.ts';

/** A queue's own keys, such as its counter and its events. */
const KEYS_OF_AN_EMPTY_QUEUE = 6;

/** The deletion of every job in one role by the board's `clean` or `drain`: without copies, and with them. */
function deletion(action: 'clean' | 'drain', role: string, fullSize: number, longest?): Workload[] {
  const measuring =
    (keepCopy: boolean) =>
    async ({ redis, store, size, startBoard, isOurs }) => {
      await store.add(role, size);
      const board = await startBoard();
      let operation;
      const cost = await measureCost(redis.client, async () => (operation = await board[action](keepCopy)));

      assert.equal((await store.countFailed()) + (await store.countWaiting()), 0);
      assert((await store.countKeys()) <= KEYS_OF_AN_EMPTY_QUEUE, 'The jobs’ data is still in Redis');
      if (isOurs) assert.equal(await board.countCopies(operation), keepCopy ? size : 0);
      return { ...cost, confirmedMs: cost.ms - (operation.countingMs ?? 0) };
    };
  const jobs = { size: fullSize, of: `${role} jobs` };
  const time = { unit: 'ms', against: bullBoard('ms') };

  return [
    {
      ...jobs,
      name: action,
      measure: measuring(false),
      rows: [
        { work: 'Time from the confirmation', figure: 'confirmedMs', ...time },
        { work: 'Time, with counting', figure: 'ms', ...time },
        redisCpu,
        {
          work: 'Longest Redis command',
          figure: 'longestMs',
          unit: 'ms',
          against: bullBoard('longestMs'),
          target: longest,
        },
      ],
    },
    {
      ...jobs,
      name: `${action}-copies`,
      oursOnly: true,
      measure: measuring(true),
      rows: [{ work: 'Time, with counting and copies', figure: 'ms', unit: 'ms' }],
    },
  ];
}

export const deletions = [
  ...deletion('clean', 'failed', 100_000),
  ...deletion('drain', 'waiting', 500_000, timesLess(100)),
];
