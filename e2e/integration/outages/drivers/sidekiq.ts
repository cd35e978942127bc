import { fileURLToPath } from 'node:url';
import { ensureProgram } from '../../../../scripts/programs.mjs';
import { startChild } from './child.ts';
import { CONCURRENCY, type Driver, ERROR } from './driver.ts';

const DEFAULT_RETRIES = 25;
const HEARTBEAT_MS = 5000;

const application = fileURLToPath(new URL('sidekiq.rb', import.meta.url));

async function start({ connection: { host, port, db }, queues, options, handle }, activeJob = false) {
  const args = ['-r', application, '-c', `${CONCURRENCY}`, ...queues.flatMap((name) => ['-q', name])];
  const env = {
    REDIS_URL: `redis://${host}:${port}/${db}`,
    APPLICATION: JSON.stringify({ options, activeJob, error: ERROR }),
  };
  return startChild({ program: await ensureProgram('sidekiq'), args, env }, handle);
}

/** A jid does not last: ActiveJob gives each attempt a new one. So a job's id is its first argument. */
async function stored(client, queue, state) {
  const members = await client.zrange(state === 'scheduled' ? 'schedule' : state, 0, -1);
  return members
    .map((member) => JSON.parse(member))
    .filter((job) => job.queue === queue)
    .map(({ args: [first] }) => first.arguments?.[0] ?? first);
}

const shared = { lagMs: HEARTBEAT_MS, needsOwnDatabase: true, stored };

/** Durations are in seconds. */
export const sidekiq: Driver<{
  retry?: false | number;
  dead?: false;
  retry_in?: number;
  perform_in?: number;
}> = {
  ...shared,
  name: 'Sidekiq',
  states: { retrying: 'retry', failed: 'dead' },
  attempts: ({ retry = DEFAULT_RETRIES }) => Number(retry) + 1,
  start,
};

export const activeJob: Driver<{ retry_on?: { attempts: number; wait: number } }> = {
  ...shared,
  name: 'ActiveJob',
  states: { retrying: 'scheduled', failed: 'dead' },
  prepare: () => ensureProgram('activejob'),
  // Once its own attempts are used up, it raises, and Sidekiq's retries begin.
  attempts: ({ retry_on }) => (retry_on?.attempts ?? 1) + DEFAULT_RETRIES,
  start: (setup) => start(setup, true),
};
