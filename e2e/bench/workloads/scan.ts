import assert from 'node:assert/strict';
import { measureCost } from '../harness/meters.ts';
import { QUEUE, readLua } from '../harness/store.ts';
import { until } from '../harness/timing.ts';
import { atMost, type Figures, ownFigure, within, type Workload } from '../harness/workload.ts';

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

/** Returns how long the first results took. */
async function scanWith(board, request, view: 'causes' | 'jobs', expected) {
  const startedAt = performance.now();
  const started = await board.startScan(request);
  const readView = async () => (await board.read(`/scans/${started.id}/${view}`))[view];
  await until(async () => (await readView()).length > 0);
  const firstMs = performance.now() - startedAt;
  const { scanned, matched } = await board.finishScan(started);
  await readView();
  assert.deepEqual({ scanned, matched }, expected);
  return firstMs;
}

const rowsOf = (work: string, name: string, target?) => [
  {
    work,
    figure: `${name}Ms`,
    unit: 'ms',
    against: ownFigure('bare Lua', `${name}BareMs`),
    target,
  },
  {
    work: `${work}, Redis CPU`,
    figure: `${name}Cpu`,
    unit: 'ms',
    against: ownFigure('bare Lua', `${name}BareCpu`),
  },
];

export const scan: Workload = {
  name: 'scan',
  size: 1_000_000,
  of: 'failed jobs',
  oursOnly: true,

  async measure(trial) {
    const { store, size } = trial;
    const hits = Math.ceil(size / 1000);
    await store.add('failed', size);
    const figures: Figures = {};
    async function measure(name: string, work: () => Promise<unknown>) {
      const { ms, redisMs } = await measureCost(trial.redis.client, work);
      Object.assign(figures, { [`${name}Ms`]: ms, [`${name}Cpu`]: redisMs });
    }

    if (store.backend === 'bullmq') {
      await measure('censusBare', () => scanBare(trial, '', size));
      await measure('searchBare', () => scanBare(trial, CUSTOMER, hits));
    }
    const board = await trial.startBoard();
    await measure('census', async () => {
      figures.firstCauseMs = await scanWith(board, { failing: true }, 'causes', {
        scanned: size,
        matched: size,
      });
    });
    await measure('search', async () => {
      const search = { state: store.states.failed, text: CUSTOMER };
      figures.firstMatchMs = await scanWith(board, search, 'jobs', { scanned: size, matched: hits });
    });
    return figures;
  },

  rows: [
    ...rowsOf('Census', 'census', within(2)),
    ...rowsOf('Search', 'search'),
    { work: 'First causes', figure: 'firstCauseMs', unit: 'ms', target: atMost(1000) },
    { work: 'First matches', figure: 'firstMatchMs', unit: 'ms', target: atMost(1000) },
  ],
};
