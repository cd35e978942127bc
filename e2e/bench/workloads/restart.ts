import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { callCount } from '../../support/keyspace.ts';
import { addQueues } from '../harness/many-queues.ts';
import { atMost, type Workload } from '../harness/workload.ts';
import { goFar, timeOverview } from './far.ts';

const KEYS_PER_SCAN = 1000;
const fill = "for n = ARGV[1], ARGV[1] + 99999 do redis.call('SET', 'cache:user:' .. n, 'x') end";

export const restart: Workload = {
  name: 'restart',
  size: 2_000_000,
  of: 'unrelated keys',
  oursOnly: true,

  async measure(trial) {
    const { client } = trial.redis;
    await addQueues(trial.store, 50);
    // A console that finds them first among few keys knows them as well as any.
    const places = [];
    for (const env of [{}, await goFar(trial)]) {
      const folder = mkdtempSync(join(tmpdir(), 'queue-inspector-bench-'));
      trial.defer(() => rmSync(folder, { recursive: true }));
      places.push({ ...env, QUEUE_INSPECTOR_DATA_DIR: folder });
      const board = await trial.startBoard(places.at(-1));
      await sleep(1500)
        .then(() => board.read('/queues'))
        .then(() => board.close());
    }
    for (let from = 0; from < trial.size; from += 100_000) await client.eval(fill, 0, from);

    const far = await timeOverview(trial, places[1]);
    await far.board.close();
    const scans = await callCount(client, 'scan');
    const near = await timeOverview(trial, places[0]);
    await near.board.ready();
    const passes = ((await callCount(client, 'scan')) - scans) / ((await client.dbsize()) / KEYS_PER_SCAN);
    return { nearMs: near.ms, farMs: far.ms, passes };
  },

  rows: [
    { work: 'Known queues shown', figure: 'nearMs', unit: 'ms', target: atMost(2000) },
    { work: 'The same, 20 ms away', figure: 'farMs', unit: 'ms', target: atMost(2000) },
    { work: 'Passes over the keys', figure: 'passes', unit: '', target: atMost(1.1) },
  ],
};
