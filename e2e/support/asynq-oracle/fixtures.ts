import { beforeAll, beforeEach, onTestFinished } from 'vitest';
import { checkpoint } from '../keyspace.ts';
import type { TestRedis } from '../redis.ts';
import { buildOracle } from './build.ts';
import { startOracle } from './client.ts';
import { playScenario } from './scenario.ts';
import type { Version } from './versions.ts';

/** Builds in a hook, which has the time that a first build needs. Each oracle ends with its test. */
export function prepareOracles(version: Version, redis: TestRedis) {
  beforeAll(() => buildOracle(version));
  return async () => {
    const oracle = await startOracle(version, redis.connection);
    onTestFinished(oracle.kill);
    return oracle;
  };
}

/** Starts each test of a suite from the scenario, with no server running. It is played once. */
export function startFromScenario(version: Version, redis: TestRedis) {
  let restore: () => Promise<void>;
  beforeAll(async () => {
    await redis.client.flushall();
    const oracle = await startOracle(version, redis.connection);
    await playScenario(oracle, { live: false }).finally(oracle.kill);
    restore = await checkpoint(redis.client);
  });
  beforeEach(() => restore());
}
