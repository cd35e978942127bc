import { record, replay } from '../../support/recording.ts';
import { changesMadeBy } from './changes.ts';
import { askLibrary, stageOutage, startWorker, until } from './library.ts';

/** The library's method, the key it acts on, the job's queue, and the producer's name for the job. */
const operations = [
  ['retry', 'retry', 'default', 'retryingNumbers'],
  ['retry', 'retry', 'critical', 'retryingText'],
  ['retry', 'retry', 'critical', 'retryingLookalike'],
  ['retry', 'retry', 'mailers', 'retryingWrapped'],
  ['retry', 'retry', 'low:eu', 'retryingMoved'],
  ['retry', 'dead', 'default', 'deadNumbers'],
  ['retry', 'dead', 'critical', 'lastAttempt'],
  ['add_to_queue', 'schedule', 'default', 'scheduledNumbers'],
  ['add_to_queue', 'schedule', 'critical', 'scheduledTied'],
  ['add_to_queue', 'schedule', 'nightly', 'scheduledUnregistered'],
  ['add_to_queue', 'schedule', 'mailers', 'scheduledWrapped'],
  ['delete', 'queue:default', 'default', 'waitingText'],
  ['delete', 'queue:mailers', 'mailers', 'waitingMail'],
  ['delete', 'schedule', 'critical', 'scheduledTied'],
  ['delete', 'retry', 'critical', 'retryingText'],
  ['delete', 'dead', 'default', 'deadNumbers'],
  ['delete', 'dead', null, 'unreadable'],
  ['kill', 'retry', 'default', 'retryingNumbers'],
  ['kill', 'schedule', 'critical', 'scheduledTied'],
  ['clear', 'queue:default', 'default', 'everything'],
];

/** Leaves jobs in every state, and returns their jids. */
async function stage(redis) {
  const failed = await stageOutage(redis);
  await askLibrary(redis, 'produce', 'endless');
  const worker = await startWorker(redis, { queues: ['reports', 'critical'], concurrency: 2 });
  await until('a heartbeat lists both running jobs', async () => {
    const [identity] = await redis.client.smembers('processes');
    return (await redis.client.hget(identity ?? '', 'busy')) === '2';
  });
  await worker.crash();
  return {
    ...failed,
    ...(await askLibrary(redis, 'produce', 'scheduled')),
    ...(await askLibrary(redis, 'produce', 'waiting')),
  };
}

/** A keyspace made by the installed Sidekiq, its own report on it, and what each of its operations changes. */
export async function recordLibrary(redis) {
  const jids = await stage(redis);
  const keyspace = await record(redis.client);
  const report = await askLibrary(redis, 'report');

  const recorded = [];
  for (const [op, from, queue, job] of operations) {
    await redis.client.flushall();
    await replay(redis.client, keyspace);
    const jid = jids[job] ?? null;
    const changes = await changesMadeBy(redis.client, () =>
      askLibrary(redis, op, from, ...(jid ? [jid] : [])),
    );
    recorded.push({ name: `${op} from ${from}: ${job}`, op, from, queue, jid, changes });
  }
  return { version: await askLibrary(redis, 'version'), ...keyspace, report, operations: recorded };
}
