import { z } from 'zod';
import { type Change, UncertainWrite, type WriteGuard } from '../ports/index.ts';
import { COMMAND_TIMEOUT_MS } from './clients.ts';
import { changedNothing, translate } from './errors.ts';
import type { RedisConnection } from './connection.ts';
import { type Keys, Script } from './script.ts';

/** Shorter than the time-out, so that a write we have given up on can no longer land. */
const WRITE_WINDOW_MS = COMMAND_TIMEOUT_MS - 500;
const CLOCK_TRUSTED_MS = 250;

const time = new Script('common/time', z.number());

export type Write = <Result>(
  script: Script<Result>,
  keys: Keys,
  args: object,
  raw?: Buffer[],
) => Promise<Result>;

const clocks = new WeakMap<RedisConnection, { key: string; redisTime: number; readAt: number }>();

/** Each node of a cluster has a clock of its own, and the key leads to the right one. */
async function readDeadline(redis: RedisConnection, key: string): Promise<number> {
  let clock = clocks.get(redis);
  if (clock?.key !== key || performance.now() - clock.readAt > CLOCK_TRUSTED_MS) {
    clock = { key, redisTime: await time.read(redis, key), readAt: performance.now() };
    clocks.set(redis, clock);
  }
  return Math.floor(clock.redisTime + performance.now() - clock.readAt + WRITE_WINDOW_MS);
}

/** The one way to write to Redis: a script, with a deadline on Redis's own clock, that the guard has let through. */
export function guardedWrites(redis: RedisConnection, guard: WriteGuard): Write {
  return async (script, keys, args, raw) => {
    // The deadline comes first, so that a standstill after the guard makes the write late.
    const timed = { ...args, deadline: await readDeadline(redis, [keys].flat()[0] ?? '') };
    await guard();
    const reply = await redis.send((client) =>
      script.evaluate(client, keys, timed, raw).catch((error: unknown) => {
        if (changedNothing(error)) throw error;
        const { code, message } = translate(error);
        throw new UncertainWrite(code, message);
      }),
    );
    try {
      return script.decode(reply);
    } catch (cause) {
      throw new UncertainWrite('internal', 'Redis ran the write, but its answer cannot be read.', { cause });
    }
  };
}

export const toChange = (changed: boolean): Change => (changed ? {} : { skip: 'no-change' });
