import { buildOracle } from '../../../support/asynq-oracle/build.ts';
import { startChild } from './child.ts';
import { CONCURRENCY, type Driver, ERROR } from './driver.ts';

const DEFAULT_MAX_RETRY = 25;

const build = () => buildOracle('0.26.0', './application');

/** Durations are in seconds. */
export const asynq: Driver<{ MaxRetry?: number; Retention?: number; RetryDelay?: number }> = {
  name: 'Asynq 0.26',
  states: { retrying: 'retry', failed: 'archived' },
  lagMs: 0,
  prepare: build,
  attempts: ({ MaxRetry = DEFAULT_MAX_RETRY }) => MaxRetry + 1,
  stored: (client, queue, state) => client.zrange(`asynq:{${queue}}:${state}`, 0, -1),

  async start({ connection: { host, port, db }, queues: [queue], options, handle }) {
    const settings = {
      address: `${host}:${port}`,
      database: db,
      queue,
      options,
      concurrency: CONCURRENCY,
      error: ERROR,
    };
    return startChild({ program: await build(), args: [JSON.stringify(settings)] }, handle);
  },
};
