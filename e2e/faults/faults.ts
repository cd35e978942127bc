import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

/** Longer than the console waits for a reply. */
const FREEZE_MS = 2200;
/** Long enough for the console to meet the fault. */
const FULL_MS = 300;

const limitFileSize = (rig, bytes) =>
  promisify(execFile)('prlimit', [`--pid=${rig.pid()}`, `--fsize=${bytes}:`]);

/** The proxy holds the console's traffic during `strike`, and lets it go on before `heal`. */
export const faults = {
  kill: { strike: (rig) => rig.kill(), heal: (rig) => rig.relaunch() },
  restart: { strike: (rig) => rig.redis.kill(), heal: (rig) => rig.redis.start() },
  freeze: {
    strike: (rig) => rig.redis.freeze(),
    heal: (rig) => sleep(FREEZE_MS).then(rig.redis.thaw),
  },
  cut: { strike: (rig) => rig.proxy.cut(), heal() {} },
  'full disk': {
    strike: (rig) => limitFileSize(rig, 0),
    heal: (rig) => sleep(FULL_MS).then(() => limitFileSize(rig, 'unlimited')),
  },
};

/** Only Linux can change the limits of a running process. */
export const canInject = (fault) => fault !== 'full disk' || process.platform === 'linux';
