// Measures what a million jobs in the shared sets cost, on a Redis of its own. It takes some minutes.
//
//   npx tsx e2e/backends/sidekiq/measure.ts [members]
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { openConnection } from '@queue-inspector/shared/adapters';
import { callCount } from '../../support/keyspace.ts';
import { startRedis } from '../../support/redis.ts';

const members = Number(process.argv[2] ?? 1_000_000);
const redis = await startRedis();
const connection = openConnection({ ...redis.connection, db: 0 });
const reader = connection.createReader('sidekiq', { prefixes: {}, queues: new Map() });
const jidOf = (index: number) => createHash('sha1').update(String(index)).digest('hex').slice(0, 24);

/** 80% scheduled, 19% retrying and 1% dead, in ten queues. The last job due is alone in the queue `rare`. */
function additionOf(index: number, now: number) {
  const key = index % 100 === 0 ? 'dead' : index % 100 < 20 ? 'retry' : 'schedule';
  const job = {
    retry: true,
    queue: index === members - 1 ? 'rare' : `queue-${Math.floor(index / 100) % 10}`,
    class: 'ReminderJob',
    args: [index, 'x'.repeat(200)],
    jid: jidOf(index),
    created_at: now,
    ...(key !== 'schedule' && {
      error_message: 'Timed out',
      failed_at: now - (index % 9973),
      retry_count: 0,
    }),
  };
  return ['zadd', key, now + index / 10, JSON.stringify(job)];
}

async function fill() {
  const now = Date.now() / 1000;
  for (let start = 0; start < members; start += 5000) {
    const length = Math.min(5000, members - start);
    await redis.client.pipeline(Array.from({ length }, (_, index) => additionOf(start + index, now))).exec();
  }
}

async function cpuSeconds() {
  const figures = (await redis.client.info('cpu')).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm);
  return [...figures].reduce((sum, [, seconds]) => sum + Number(seconds), 0);
}

async function measure(what: string, work: () => Promise<void>) {
  await redis.client.config('RESETSTAT');
  await redis.client.slowlog('RESET');
  const [startedAt, cpuBefore] = [performance.now(), await cpuSeconds()];
  await work();
  const seconds = (performance.now() - startedAt) / 1000;
  const share = (100 * ((await cpuSeconds()) - cpuBefore)) / seconds;
  const slow = (await redis.client.slowlog('GET', 100_000)) as [number, number, number][];
  const longest = slow.reduce((most, [, , micros]) => Math.max(most, micros), 0) / 1000;
  const overAim = slow.filter(([, , micros]) => micros > 5000).length;
  const calls = await callCount(redis.client, 'evalsha');
  const scripts = /evalsha:p50=([\d.]+),p99=([\d.]+)/.exec(await redis.client.info('latencystats'));
  console.log(
    `${what}: ${seconds.toFixed(1)} s, ${share.toFixed(2)}% of Redis's time, longest command ${longest} ms,`,
    `${overAim} over 5 ms, ${calls} scripts with p50 ${scripts?.[1]} µs and p99 ${scripts?.[2]} µs`,
  );
}

const queues = [];

/** What a watched console does every second. */
async function sampleAll() {
  const isKnown = (identity) => queues.some((queue) => queue.identity === identity);
  for await (const found of reader.discover({
    scanKeys: (pattern) => connection.scanKeys('discovery', pattern),
    isKnown,
  }))
    queues.push(...found);
  return Promise.all(queues.map((queue) => reader.sample(queue)));
}

await fill();
await redis.client.config('SET', 'slowlog-log-slower-than', 1000, 'slowlog-max-len', 100_000);

await measure('A full count', async () => {
  while ((await sampleAll())[0].tally?.partial) await sleep(1000);
});
const counted = (await sampleAll()).reduce((sum, { counts }) => sum + counts.delayed + counts.failed, 0);
console.log(`It counted ${counted} of ${members} jobs.`);

await measure('The page of a queue whose one job is last', async () => {
  const rare = queues.find(({ name }) => name === 'rare');
  let cursor;
  do {
    const { jobs, nextCursor, progress } = await reader.page(rare, { state: 'scheduled', limit: 25, cursor });
    console.log(`A page of ${jobs.length} at progress ${(progress ?? 1).toFixed(2)}.`);
    cursor = nextCursor;
  } while (cursor);
});
await measure('A find by id', async () => {
  for await (const { matches, progress } of reader.find(queues, jidOf(members - 1))) {
    for (const { queue } of matches)
      console.log(`Found in ${queue.name} at progress ${progress.toFixed(2)}.`);
  }
});

connection.close();
await redis.close();
