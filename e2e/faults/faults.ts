import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

/** Longer than the console waits for a reply. */
const FREEZE_MS = 2200;
/** Long enough for the console to meet the fault. */
const FULL_MS = 300;

const limitFileSize = (stack, bytes) =>
  promisify(execFile)('prlimit', [`--pid=${stack.pid()}`, `--fsize=${bytes}:`]);

/** The proxy holds the console's traffic during `strike`, and lets it go on before `heal`. */
export const faults = {
  kill: { strike: (stack) => stack.kill(), heal: (stack) => stack.relaunch() },
  restart: { strike: (stack) => stack.redis.kill(), heal: (stack) => stack.redis.start() },
  freeze: {
    strike: (stack) => stack.redis.freeze(),
    heal: (stack) => sleep(FREEZE_MS).then(stack.redis.thaw),
  },
  cut: { strike: (stack) => stack.proxy.cut(), heal() {} },
  'full disk': {
    strike: (stack) => limitFileSize(stack, 0),
    heal: (stack) => sleep(FULL_MS).then(() => limitFileSize(stack, 'unlimited')),
  },
};

/** Only Linux can change the limits of a running process. */
export const canInject = (fault) => fault !== 'full disk' || process.platform === 'linux';
