import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { callCount } from '../support/keyspace.ts';
import { timed } from './timing.ts';

export const SHORT_COMMAND_MS = 5;
const LOGGED_FROM_MS = 0.5;
const OWN_NAME = 'bench';
const FROM_A_SCRIPT = '?:0';

type SlowEntry = [id: number, at: number, micros: number, args: string[], address: string, name: string];

/** In all, and in EVAL, by which the benchmark sends its own traffic. A warm board uses EVALSHA. */
async function cpuOf(client: Redis) {
  const info = await client.info('all');
  const used = [...info.matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)];
  return {
    ms: used.reduce((sum, [, seconds]) => sum + 1000 * Number(seconds), 0),
    trafficMs: Number(/^cmdstat_eval:.*?,usec=(\d+)/m.exec(info)?.[1] ?? 0) / 1000,
  };
}

/** The milliseconds of CPU that Redis uses in a second, but for the traffic, which varies by more than we cost. */
export async function redisCpuRate(client: Redis, seconds: number) {
  const before = await cpuOf(client);
  await sleep(seconds * 1000);
  const after = await cpuOf(client);
  return (after.ms - before.ms - (after.trafficMs - before.trafficMs)) / seconds;
}

/** How long some work takes, and how much CPU Redis uses meanwhile. */
export async function costOf(client: Redis, work: () => Promise<unknown>) {
  const before = await cpuOf(client);
  const ms = await timed(work);
  return { ms, redisMs: (await cpuOf(client)).ms - before.ms };
}

/** Logs slow commands from now on. Answers a function that sums up those of other clients. */
export async function logCommands(client: Redis) {
  await client.client('SETNAME', OWN_NAME);
  await client.config('SET', 'slowlog-log-slower-than', LOGGED_FROM_MS * 1000);
  await client.config('SET', 'slowlog-max-len', 1_000_000);

  return async () => {
    const durations = ((await client.slowlog('GET', -1)) as SlowEntry[])
      .filter(([, , , , address, name]) => name !== OWN_NAME && address !== FROM_A_SCRIPT)
      .map(([, , micros]) => micros / 1000);
    // Redis's totals include the commands inside scripts, which would water the share down.
    const calls = await Promise.all(['evalsha', 'evalsha_ro', 'scan'].map((name) => callCount(client, name)));
    const commands = Math.max(
      calls.reduce((sum, count) => sum + count),
      durations.length,
      1,
    );
    return {
      commands,
      longestMs: durations.reduce((most, ms) => Math.max(most, ms), LOGGED_FROM_MS),
      shortPercent: 100 * (1 - durations.filter((ms) => ms >= SHORT_COMMAND_MS).length / commands),
    };
  };
}

/** NaN on a system other than Linux. */
export async function peakMegabytes(pid: number) {
  const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
  return (Number(/VmHWM:\s+(\d+)/.exec(status)?.[1]) * 1024) / 1e6;
}
