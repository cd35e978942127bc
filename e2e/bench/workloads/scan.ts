import assert from 'node:assert/strict';
import { QUEUE, readLua } from '../store.ts';
import { timed, until } from '../timing.ts';
import { atMost, ownFigure, within, type Workload } from '../workload.ts';

/** In the payload of job 1, and of every thousandth after it. */
const CUSTOMER = 'customer-0001';
const bareScan = readLua('bare-scan');

async function scanBare({ redis, size }, text: string, expected: number) {
  let [scanned, matched] = [0, 0];
  while (scanned < size) {
    const [read, found] = await redis.client.eval(bareScan, 0, `bull:${QUEUE}:`, scanned, text);
    assert(read > 0);
    [scanned, matched] = [scanned + read, matched + found];
  }
  assert.equal(matched, expected);
}

async function scanWith(board, request, view: 'causes' | 'jobs', expected) {
  const startedAt = performance.now();
  const started = await board.startScan(request);
  const readView = async () => (await board.read(`/scans/${started.id}/${view}`))[view];
  await until(async () => (await readView()).length > 0);
  const firstMs = performance.now() - startedAt;
  const { scanned, matched } = await board.finishScan(started);
  await readView();
  assert.deepEqual({ scanned, matched }, expected);
  return [firstMs, performance.now() - startedAt];
}

export const scan: Workload = {
  name: 'scan',
  size: 1_000_000,
  of: 'failed jobs',
  oursOnly: true,

  async measure(trial) {
    const { store, size } = trial;
    const hits = Math.ceil(size / 1000);
    await store.add('failed', size);
    const floors = store.backend === 'bullmq' && {
      bareCensusMs: await timed(() => scanBare(trial, '', size)),
      bareSearchMs: await timed(() => scanBare(trial, CUSTOMER, hits)),
    };

    const board = await trial.startBoard();
    const search = { state: store.states.failed, text: CUSTOMER };
    const [firstCauseMs, censusMs] = await scanWith(board, { failing: true }, 'causes', {
      scanned: size,
      matched: size,
    });
    const [firstMatchMs, searchMs] = await scanWith(board, search, 'jobs', { scanned: size, matched: hits });
    return { ...floors, firstCauseMs, censusMs, firstMatchMs, searchMs };
  },

  rows: [
    {
      work: 'Census',
      figure: 'censusMs',
      unit: 'ms',
      against: ownFigure('bare Lua', 'bareCensusMs'),
      target: within(2),
    },
    {
      work: 'Search',
      figure: 'searchMs',
      unit: 'ms',
      against: ownFigure('bare Lua', 'bareSearchMs'),
      target: within(2),
    },
    { work: 'First causes', figure: 'firstCauseMs', unit: 'ms', target: atMost(1000) },
    { work: 'First matches', figure: 'firstMatchMs', unit: 'ms', target: atMost(1000) },
  ],
};
