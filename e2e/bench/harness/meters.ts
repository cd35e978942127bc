import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { callCount } from '../../support/keyspace.ts';
import { timed } from './timing.ts';

export const SHORT_COMMAND_MS = 5;
const LOGGED_FROM_MS = 0.5;
const OWN_NAME = 'bench';
const FROM_A_SCRIPT = '?:0';

type SlowEntry = [id: number, at: number, micros: number, args: string[], address: string, name: string];

const cpuMsIn = (info: string) =>
  [...info.matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)].reduce(
    (sum, [, seconds]) => sum + 1000 * Number(seconds),
    0,
  );

const cpuMsOf = async (client: Redis) => cpuMsIn(await client.info('cpu'));

/** Runs a script and answers its CPU time. Redis's own figure is wall time, which a busy machine lengthens. */
export async function evalForCpuMs(client: Redis, script: string, argument: string) {
  const replies = await client.multi().info('cpu').eval(script, 0, argument).info('cpu').exec();
  const [before, , after] = replies.map(([error, reply]) => {
    if (error) throw error;
    return String(reply);
  });
  return cpuMsIn(after) - cpuMsIn(before);
}

/** The milliseconds of CPU that Redis uses in a second, but for the traffic, which varies by more than we cost. */
export async function redisCpuRate({ redis, store }, seconds: number) {
  const read = async () => (await cpuMsOf(redis.client)) - store.cpuMs();
  const before = await read();
  await sleep(seconds * 1000);
  return ((await read()) - before) / seconds;
}

/** How long some work takes, and how much CPU Redis uses meanwhile. */
export async function measureCost(client: Redis, work: () => Promise<unknown>) {
  const before = await cpuMsOf(client);
  const ms = await timed(work);
  return { ms, redisMs: (await cpuMsOf(client)) - before };
}

/** Logs slow commands from now on. Returns a function that sums up those of other clients. */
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

// These are NaN on a system other than Linux.

const readProcess = (pid: number, file: string) => readFile(`/proc/${pid}/${file}`, 'utf8').catch(() => '');

const readMegabytes = (field: string) => async (pid: number) =>
  (Number(RegExp(`${field}:\\s+(\\d+)`).exec(await readProcess(pid, 'status'))?.[1]) * 1024) / 1e6;

export const peakMegabytes = readMegabytes('VmHWM');
export const residentMegabytes = readMegabytes('VmRSS');

/** Of all its threads, which the system counts in hundredths of a second. */
export async function processCpuMs(pid: number) {
  const [user, system] = (await readProcess(pid, 'stat')).split(') ')[1]?.split(' ').slice(11) ?? [];
  return 10 * (Number(user) + Number(system));
}
