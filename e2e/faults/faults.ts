import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { until } from '../support/until.ts';

/** Longer than the console waits for a reply. */
const FREEZE_MS = 2200;
/** Long enough for the console to meet the fault. */
const BRIEF_MS = 300;

const limitFileSize = (stack, bytes) =>
  promisify(execFile)('prlimit', [`--pid=${stack.pid()}`, `--fsize=${bytes}:`]);

/** The proxy holds the console's traffic during `strike`, and lets it go on before `heal`. */
const ofRedis = {
  restart: { strike: (stack) => stack.redis.kill(), heal: (stack) => stack.redis.start() },
  freeze: {
    strike: (stack) => stack.redis.freeze(),
    heal: (stack) => sleep(FREEZE_MS).then(stack.redis.thaw),
  },
  cut: { strike: (stack) => stack.proxy.cut(), heal() {} },
};

const onSqlite = {
  kill: { strike: (stack) => stack.kill(), heal: (stack) => stack.relaunch() },
  ...ofRedis,
  'full disk': {
    strike: (stack) => limitFileSize(stack, 0),
    heal: (stack) => sleep(BRIEF_MS).then(() => limitFileSize(stack, 'unlimited')),
  },
};

const untilClosed = (stack) =>
  until(
    'the other replica to close the entry',
    async () => (await stack.get('/audit?status=running')).entries?.length === 0,
  );

const onPostgres = {
  'replica killed': {
    strike: (stack) => stack.kill(),
    heal: (stack) => untilClosed(stack).then(stack.relaunch),
  },
  'replica frozen': {
    strike: (stack) => stack.freeze(),
    heal: (stack) => untilClosed(stack).then(stack.thaw),
  },
  'database crash': {
    strike: (stack) => stack.postgres.kill(),
    heal: (stack) => sleep(BRIEF_MS).then(stack.postgres.start),
  },
  ...ofRedis,
};

export const faultsByStore = { sqlite: onSqlite, postgres: onPostgres };
export const faults = { ...onSqlite, ...onPostgres };

/** Only Linux can change the limits of a running process. */
export const canInject = (fault) => fault !== 'full disk' || process.platform === 'linux';
