import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, Worker } from 'bullmq6';
import type { TestRedis } from '../../support/redis.ts';

interface Scenario {
  backlog?: number;
  /** How long ago the backlog was added. */
  ageMs?: number;
  addsPerSecond?: number;
  /** Without it, there is no worker. */
  runsPerSecond?: number;
  failsEvery?: number;
  paused?: boolean;
}

/** Each is a queue with real producers and workers, named for the verdict it should come to. */
export const scenarios: Record<string, Scenario> = {
  stuck: { backlog: 12, ageMs: 3 * 3_600_000 },
  failing: { addsPerSecond: 5, runsPerSecond: 20, failsEvery: 2 },
  growing: { addsPerSecond: 15, runsPerSecond: 3 },
  draining: { backlog: 2000, runsPerSecond: 10 },
  flowing: { addsPerSecond: 5, runsPerSecond: 50 },
  'flowing despite a rare failure': { addsPerSecond: 10, runsPerSecond: 50, failsEvery: 60 },
  idle: { runsPerSecond: 10 },
  paused: { backlog: 5, runsPerSecond: 10, paused: true },
  unknown: { backlog: 5 },
};

export const toVerdictKind = (name: string) => name.split(' ')[0];

async function play({ connection }: TestRedis, name: string, scenario: Scenario) {
  const { backlog = 0, ageMs = 0, addsPerSecond, runsPerSecond, failsEvery = Infinity } = scenario;
  const queue = new Queue(name, { connection });
  await (scenario.paused ? queue.pause() : queue.getJobCounts());
  const old = { name: 'job', data: {}, opts: { timestamp: Date.now() - ageMs } };
  await queue.addBulk(Array.from({ length: backlog }, () => old));

  let runs = 0;
  async function run() {
    await sleep(1000 / (runsPerSecond ?? 1));
    if (++runs % failsEvery === 0) throw new Error(`HTTP 503 from ep_${runs}`);
  }
  const worker = runsPerSecond ? new Worker(name, run, { connection }) : undefined;
  const producer = addsPerSecond
    ? setInterval(() => void queue.add('job', {}), 1000 / addsPerSecond)
    : undefined;
  return async () => {
    clearInterval(producer);
    await worker?.close(true);
    await queue.close();
  };
}

/** Returns a function that ends them all. */
export async function startScenarios(redis: TestRedis): Promise<() => Promise<unknown>> {
  const endings = await Promise.all(
    Object.entries(scenarios).map(([name, scenario]) => play(redis, name, scenario)),
  );
  return () => Promise.all(endings.map((end) => end()));
}
