import assert from 'node:assert/strict';
import { get } from 'node:http';
import { finished } from 'node:stream/promises';
import { drivers, jobsOf } from '../../support/drivers/index.ts';
import { QUEUE } from '../harness/store.ts';
import { repeat, timed } from '../harness/timing.ts';
import { atMost, type Workload } from '../harness/workload.ts';

const JOBS = 2;

/** Many small fields, of which one is a secret, so that all of them have to be read. */
function buildPayload(bytes: number) {
  const rows = Array.from({ length: bytes / 100 }, (_, at) => ({
    sku: `item-${at}`,
    note: 'Zoë’s "usual" order, to be left at the side door',
    n: at,
  }));
  return JSON.stringify([{ customer: 'customer-0001', password: 'hunter2-hunter2', rows }]);
}

export const largeJobs: Workload = {
  name: 'large-jobs',
  size: 29_000_000,
  of: 'bytes in each job',
  oursOnly: true,

  async measure({ redis, store, size, startBoard }) {
    const driver = drivers.find(({ backend }) => backend === store.backend);
    await store.add('waiting', 1);
    await driver.add(redis.client, QUEUE, 'failed', jobsOf(JOBS, { payload: buildPayload(size) }));
    const board = await startBoard();

    async function findLongestWait(work: () => Promise<unknown>) {
      let longestMs = 0;
      const probing = repeat(20, async () => {
        longestMs = Math.max(
          longestMs,
          await timed(async () => (await fetch(`${board.url}/healthz`)).text()),
        );
      });
      await work().finally(probing.stop);
      return longestMs;
    }
    // Not parsed, which would hold up the probes.
    async function open() {
      const response = await new Promise((resolve) =>
        get(`${board.url}/api/v1/queues/${QUEUE}/job?id=job-1`, { headers: board.headers }, resolve),
      );
      assert.equal(response.statusCode, 200);
      await finished(response.resume());
    }
    const search = async (request) =>
      assert.equal(
        (await board.finishScan(await board.startScan({ state: store.states.failed, ...request }))).matched,
        JOBS,
      );
    return {
      openMs: await findLongestWait(open),
      searchMs: await findLongestWait(() =>
        search({ text: 'side door' }).then(() => search({ where: { '0.customer': 'customer-0001' } })),
      ),
    };
  },

  rows: [
    { work: 'Slowest `/healthz` while one is opened', figure: 'openMs', unit: 'ms', target: atMost(250) },
    { work: 'The same, while two are searched', figure: 'searchMs', unit: 'ms', target: atMost(250) },
  ],
};
