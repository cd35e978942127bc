import { z } from 'zod';
import type { Change } from '../adapter.ts';
import { COMMAND_TIMEOUT_MS } from './clients.ts';
import { changedNothing, translate, UncertainWrite } from './errors.ts';
import type { RedisLink } from './link.ts';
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

/** Runs writing scripts, each with a deadline on Redis's own clock. */
export function deadlinedWrites(link: RedisLink): Write {
  let clock = { key: '', redisTime: 0, readAt: -Infinity };

  /** Each node of a cluster has a clock of its own, and the key leads to the right one. */
  async function deadline(key: string): Promise<number> {
    if (key !== clock.key || performance.now() - clock.readAt > CLOCK_TRUSTED_MS)
      clock = { key, redisTime: await time.read(link, key), readAt: performance.now() };
    return Math.floor(clock.redisTime + performance.now() - clock.readAt + WRITE_WINDOW_MS);
  }

  return async (script, keys, args, raw) => {
    const timed = { ...args, deadline: await deadline([keys].flat()[0] ?? '') };
    const reply = await link.send((client) =>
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

export const changeOf = (changed: boolean): Change => (changed ? {} : { skip: 'no-change' });
