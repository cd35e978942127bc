// Jobs and processes written by hand, for the cases that no recording holds.

/** The card of the members that have no queue. */
export const UNREADABLE = '(unreadable)';

export const jobText = (jid, fields = {}) =>
  JSON.stringify({ retry: true, queue: 'q', class: 'Job', args: [], jid, ...fields });

/** Adds members to a shared set, a second apart unless they are given one `score`. */
export async function addToSet(client, key, members, score?) {
  for (let start = 0; start < members.length; start += 5000) {
    const some = members.slice(start, start + 5000);
    await client.zadd(
      key,
      some.flatMap((member, index) => [score ?? 1_700_000_000 + start + index, member]),
    );
  }
}

export async function enqueue(client, members, queue = 'q') {
  await client.sadd('queues', queue);
  await client.lpush(`queue:${queue}`, members);
}

export const numberedJobs = (count, name, fields = {}) =>
  Array.from({ length: count }, (_, index) => jobText(`${name}-${index}`, fields));

export async function addProcess(client, identity, { running = [], workKey = 'work', ...info } = {}) {
  const described = JSON.stringify({ concurrency: 5, queues: ['q'], ...info });
  await client.sadd('processes', identity);
  await client.hset(identity, { info: described, beat: Date.now() / 1000, quiet: 'false' });
  for (const [thread, payload] of running.entries()) {
    await client.hset(
      `${identity}:${workKey}`,
      thread,
      JSON.stringify({ queue: 'q', payload, run_at: 1_700_000_000 }),
    );
  }
}

/** The fields of a job that has just failed. */
export const failure = (fields = {}) => ({
  error_class: 'Timeout::Error',
  error_message: 'too slow',
  failed_at: Date.now() / 1000,
  retry_count: 0,
  ...fields,
});

/** A process reports the runs since its last heartbeat. */
export const beat = (client, identity, { runs, failed = 0 }) =>
  client
    .multi()
    .incrby('stat:processed', runs)
    .incrby('stat:failed', failed)
    .hset(identity, 'beat', Date.now() / 1000)
    .exec();
