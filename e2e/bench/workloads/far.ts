import assert from 'node:assert/strict';
import { startFarRedis } from '../../support/far-redis.ts';
import { addQueues } from '../harness/many-queues.ts';
import { timed, until } from '../harness/timing.ts';
import { atMost, ownFigure, within, type Workload } from '../harness/workload.ts';

export async function goFar({ redis, defer }) {
  const far = await startFarRedis(redis);
  defer(far.close);
  return { REDIS_URL: far.url };
}

/** From the moment that the console listens. */
export async function timeOverview({ store, launchBoard }, env) {
  const board = await launchBoard(env);
  const hasAll = async () =>
    (await board.read('/queues')).queues.filter(({ stale }) => !stale).length === store.queues.size;
  return { board, ms: await timed(() => until(hasAll)) };
}

const againstLoopback = (work: string, figure: string) => ({
  work,
  figure: `${figure}Far`,
  unit: 'ms',
  against: ownFigure('loopback', `${figure}Near`),
  target: within(2),
});

const farWork: Workload = {
  name: 'far',
  size: 200_000,
  of: 'failed jobs, 20 ms away',
  oursOnly: true,

  async measure(trial) {
    const { redis, store, size } = trial;
    const figures = {};
    for (const [place, env] of Object.entries({ Near: {}, Far: await goFar(trial) })) {
      await redis.client.flushall();
      await store.add('failed', size);
      const board = await trial.startBoard(env);
      figures[`census${place}`] = await timed(async () => {
        assert.equal((await board.finishScan(await board.startScan({ failing: true }))).matched, size);
      });
      figures[`retry${place}`] = await timed(() => board.retryAll());
      assert.equal(await store.countWaiting(), size);
      await board.close();
    }
    return figures;
  },

  rows: [againstLoopback('Census', 'census'), againstLoopback('Retry of all', 'retry')],
};

const farOverview: Workload = {
  name: 'far-overview',
  size: 300,
  of: 'queues, 20 ms away',
  oursOnly: true,

  async measure(trial) {
    await addQueues(trial.store, trial.size);
    return { ms: (await timeOverview(trial, await goFar(trial))).ms };
  },

  rows: [{ work: 'First overview', figure: 'ms', unit: 'ms', target: atMost(3000) }],
};

export const far = [farWork, farOverview];
